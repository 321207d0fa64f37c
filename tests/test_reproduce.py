import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pandas as pd
import papermill
import pytest

from multisense_wsd import Disambiguator
from multisense_wsd.common.documents import read_yaml
from multisense_wsd.common.files import bundled
from multisense_wsd.report.contents import file_of
from multisense_wsd.report.reproduce import chapters

ROOT = Path(__file__).parent.parent
ITEMS = {item: about for items in read_yaml(bundled("published.yml")).values() for item, about in items.items()}


def test_the_quick_profile_runs_every_chapter(command, tmp_path, monkeypatch):
    monkeypatch.setenv("MULTISENSE_WSD_DATA", str(tmp_path / "no data"))
    status, out, _ = command("reproduce", "--out", tmp_path)
    assert status == 0 and str(tmp_path / "figures") in out and "lemma_accuracy" in out
    assert {path.stem for path in tmp_path.glob("notebooks/*")} == chapters().keys()
    assert (tmp_path / "figures/figure_4_1_four_languages.png").exists() and not (tmp_path / "no data").exists()
    accuracy = pd.read_csv(tmp_path / "tables/accuracy.csv").iloc[0]
    assert accuracy["corpus"] == "catalogue (generated)" and accuracy["accuracy"] > accuracy["baseline"] + 0.2
    protocols = pd.read_csv(tmp_path / "tables/protocols.csv").set_index("model")
    assert protocols["difference"]["Best"] > 0 and pd.read_csv(tmp_path / "tables/best_prior.csv")["bleu"].max() < 95
    assert "Table 4.2" in pd.read_csv(tmp_path / "tables/findings.csv")["item"].tolist()
    assert "jacket" in Disambiguator.load(tmp_path / "models/catalogue").senses
    missing = {name for about in ITEMS.values() for name in about["files"].split() if not file_of(tmp_path, name)}
    assert missing and all(name in out for name in missing)
    assert json.loads((tmp_path / "manifest.json").read_text())["chapters"].keys() == chapters().keys()


def figures_shown(notebook):
    """The figures whose cell has stored a picture for each figure that it names."""
    shown = set()
    for cell in json.loads(notebook)["cells"]:
        names = set(re.findall(r'"(figure_\w+)"', "".join(cell["source"])))
        if sum("image/png" in output.get("data", {}) for output in cell.get("outputs", [])) >= len(names):
            shown |= names
    return shown


def test_the_reports_have_every_numbered_figure_and_table_of_both_sources():
    counts = {"Figure 2": 8, "Figure 3": 4, "Figure 4": 10, "Figure A": 8, "Table 3": 1, "Table 4": 6, "Table A": 6}
    numbered = {f"{kind}.{k + 1}" for kind, count in counts.items() for k in range(count)} | {
        f"Table {k}" for k in (1, 2, 3)
    }
    index = {
        line.split(" | ")[0][2:]: line.split(" | ")
        for line in (ROOT / "reports/README.md").read_text("utf-8").splitlines()
    }
    assert ITEMS.keys() == numbered
    for item, about in ITEMS.items():
        notebook = chapters()[about["chapter"]].read_text("utf-8")
        assert all(file_of(ROOT / "reports", name) and name in index[item][2] for name in about["files"].split()), item
        assert "published" not in about or index[item][5], item
        if item.startswith("Figure"):
            assert about["files"].split()[0] in figures_shown(notebook), item


def test_parameters_reach_a_chapter(command, tmp_path):
    assert (
        command("reproduce", "--only", "10", "-p", "false_alarms", "0.05", "-p", "words", "hat,top", "--out", tmp_path)[
            0
        ]
        == 0
    )
    assert pd.read_csv(tmp_path / "tables/swaps_held_out.csv")["occurrences"][0] < 500
    assert "5.0% of false alarms" in (tmp_path / "tables/swaps_held_out.md").read_text()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["-p", "alfa", "0.05"], "choose from corpus, source"),
        (["--only", "12"], "01_corpus"),
        (["--profile", "fast"], "quick, laptop, thesis"),
        (["-p", "corpus", "nowhere.csv"], "There is no file"),
    ],
)
def test_bad_options_are_refused_before_anything_runs(command, tmp_path, options, message):
    status, _, messages = command("reproduce", "--out", tmp_path / "out", *options)
    assert status == 2 and message in messages and not (tmp_path / "out").exists()


def test_plain_papermill_refuses_a_misspelt_parameter(tmp_path):
    with pytest.raises(papermill.PapermillExecutionError, match="Unknown parameter 'alfa'; choose from .*alpha"):
        papermill.execute_notebook(
            chapters()["06_senses"], tmp_path / "out.ipynb", {"alfa": 0.05, "out": str(tmp_path)}
        )


def test_editing_a_cell_changes_the_chapter_s_tables(tmp_path):
    notebook = json.loads(chapters()["01_corpus"].read_text("utf-8"))
    cell = next(cell for cell in notebook["cells"] if "".join(cell["source"]).startswith("steps = "))
    cell["source"] = ["def confirm_splits(proposals, evidence):\n    return {}\n", *cell["source"]]
    exercises = next(n for n, cell in enumerate(notebook["cells"]) if "## Exercises" in "".join(cell["source"]))
    del notebook["cells"][exercises:]  # their solutions hold only for the code as it is
    (tmp_path / "edited.ipynb").write_text(json.dumps(notebook))
    papermill.execute_notebook(
        tmp_path / "edited.ipynb", tmp_path / "out.ipynb", {"out": str(tmp_path), "languages": "sv"}
    )
    assert pd.read_csv(tmp_path / "tables/corpus_preparation.csv")["compounds split"].tolist() == [0]


def test_the_export_check_notices_a_difference(tmp_path):
    for name in ("nbs", "multisense_wsd", "tools"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    (tmp_path / "multisense_wsd/common/errors.py").write_text("edited")
    (tmp_path / "nbs/lib/corpus/gold.ipynb").unlink()
    done = subprocess.run([sys.executable, tmp_path / "tools/export.py", "--check"], capture_output=True, text=True)
    assert done.returncode == 1 and "errors.py" in done.stderr and "gold.py" in done.stderr
