"""Builds the site in _docs/ with Quarto, and fails if something is missing from it.

The pages are put together in _proc/, in the same folders as in the repository, so that the same links work in both.
"""

import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
from faults import broken_links, missing_methods, missing_prose
from pages import opening_of, write_page
from reference import reference_page

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
SOURCE = ROOT / "_proc"
SITE = ROOT / "_docs"


def notebooks() -> list[Path]:
    """The chapters and the library notebooks, from the repository's root."""
    patterns = ["nbs/*.ipynb", "nbs/lib/*.ipynb", "nbs/lib/*/*.ipynb"]
    return [path.relative_to(ROOT) for pattern in patterns for path in sorted(ROOT.glob(pattern))]


def internals_page() -> str:
    """A list of the library notebooks, by subpackage."""
    lines = [
        "# Internals",
        "",
        "Each notebook exports one module. Programs should use only the [public names](reference.md).",
    ]
    folder = Path("nbs/lib")
    for path in notebooks():
        if path.parent == Path("nbs"):
            continue
        if path.parent != folder:
            folder = path.parent
            lines += ["", f"## {folder.name}"]
        opening = opening_of(nbformat.read(ROOT / path, 4))
        lines += ["", f"[{opening.title}]({path.as_posix()}) (`{path.stem}`)"]
    return "\n".join(lines) + "\n"


def prepare() -> None:
    shutil.rmtree(SOURCE, ignore_errors=True)
    shutil.copytree(ROOT / "docs", SOURCE / "docs")
    shutil.copytree(ROOT / "reports", SOURCE / "reports", ignore=shutil.ignore_patterns("models", "notebooks", ".*"))
    for name in ["CHANGELOG.md", "CONTRIBUTING.md", "CITATION.cff"]:
        shutil.copy(ROOT / name, SOURCE)
    for name in ["_quarto.yml", "style.css"]:
        shutil.copy(HERE / name, SOURCE)
    shutil.copy(ROOT / "README.md", SOURCE / "index.md")
    (SOURCE / "reference.md").write_text(reference_page(ROOT / "docs"), "utf-8")
    (SOURCE / "internals.md").write_text(internals_page(), "utf-8")
    for path in notebooks():
        write_page(ROOT / path, SOURCE / path)


def faults() -> list[str]:
    found = list(missing_methods(SITE / "reference.html"))
    for path in notebooks():
        found += missing_prose(ROOT / path, SITE / path.with_suffix(".html"))
    for page in SITE.rglob("*.html"):
        found += broken_links(page)
    return found


if __name__ == "__main__":
    prepare()
    subprocess.run(["quarto", "render", SOURCE], check=True)
    shutil.rmtree(SITE, ignore_errors=True)
    shutil.move(SOURCE / "_site", SITE)
    sys.exit("\n".join(faults()) or None)
