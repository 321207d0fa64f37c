# Every target builds .env/ first if it is missing or out of date.
BIN := $(CURDIR)/.env/bin
CONDA := $(firstword $(foreach tool,micromamba mamba conda,$(shell command -v $(tool))))
TORCH := $(shell grep -o 'torch==.*' environment.yml)
READY := .env/.ready

.PHONY: report test export lab

report: $(READY)
	"$(BIN)/multisense-wsd" reproduce

test: $(READY)
	"$(BIN)/python" tools/export.py --check
	"$(BIN)/ruff" check .
	"$(BIN)/ruff" format --check .
	"$(BIN)/mypy"
	"$(BIN)/nbdev-test" nbs/lib --n-workers 2
	"$(BIN)/pytest"

export: $(READY)
	"$(BIN)/ruff" format .
	"$(BIN)/nbdev-clean"
	"$(BIN)/python" tools/export.py

lab: $(READY)
	"$(BIN)/jupyter" lab nbs

.env/.created: environment.yml
	rm -rf .env
ifneq ($(CONDA),)
	"$(CONDA)" env create --yes --quiet --prefix "$(CURDIR)/.env" --file environment.yml
else
	python3 -m venv .env
	"$(BIN)/python" -m pip install --quiet "$(TORCH)" jupyterlab
endif
	touch $@

$(READY): .env/.created settings.ini setup.py
	"$(BIN)/python" -m pip install --quiet --editable ".[dev]"
	touch $@
