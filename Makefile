# Every target builds .env/ first if it is missing or out of date.
BIN := $(CURDIR)/.env/bin
CONDA := $(firstword $(foreach tool,micromamba mamba conda,$(shell command -v $(tool))))
TORCH := $(shell grep -o 'torch==.*' environment.yml)

.PHONY: report test export outputs docs hooks lab

report: .env/.notebooks
	"$(BIN)/multisense-wsd" reproduce

test: .env/.dev
	"$(BIN)/python" tools/export.py --check
	"$(BIN)/ruff" check .
	"$(BIN)/ruff" format --check .
	"$(BIN)/mypy"
	"$(BIN)/lint-imports"
	"$(BIN)/nbdev-test" nbs/lib --n-workers 2
	OMP_WAIT_POLICY=PASSIVE "$(BIN)/pytest" --numprocesses 2 --dist loadfile --no-loadscope-reorder

export: .env/.dev
	"$(BIN)/ruff" format .
	"$(BIN)/nbdev-clean"
	"$(BIN)/python" tools/export.py

outputs: .env/.dev
	"$(BIN)/multisense-wsd" reproduce --profile laptop --out reports $(ONLY:%=--only %)
	"$(BIN)/python" tools/outputs.py reports $(ONLY)
	"$(BIN)/nbdev-clean"

# Without conda, Quarto must be on the PATH.
docs: .env/.dev $(if $(CONDA),.env/quarto)
	$(if $(CONDA),"$(CONDA)" run --prefix "$(CURDIR)/.env/quarto") "$(BIN)/python" tools/site/build_site.py

hooks: .env/.dev
	"$(BIN)/nbdev-install-hooks"

lab: .env/.notebooks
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

.env/quarto: | .env/.created
	"$(CONDA)" create --yes --quiet --prefix "$(CURDIR)/$@" --channel conda-forge quarto

.env/.notebooks .env/.dev: .env/.%: .env/.created settings.ini setup.py
	"$(BIN)/python" -m pip install --quiet --editable ".[$*]"
	touch $@
