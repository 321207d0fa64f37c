"""Prepares a notebook for Quarto: its title, its directives and its pictures."""

import html
import json
import re
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

import nbformat

_OPENING = re.compile(r"# (?P<title>.*)\n\n> (?P<summary>.*)\n*(?P<rest>(?s:.*))")
_DIRECTIVE = re.compile(r"^#\|.*\n?", re.MULTILINE)


class Opening(NamedTuple):
    """The three parts of a notebook's first cell."""

    title: str
    summary: str
    rest: str


def opening_of(notebook: nbformat.NotebookNode) -> Opening:
    found = _OPENING.fullmatch(notebook.cells[0].source)
    if found is None:
        raise ValueError(f"A notebook must begin with a title and a quoted summary: {notebook.cells[0].source[:60]}")
    return Opening(*found.groups())


def _with_alt_text(output: nbformat.NotebookNode, following: nbformat.NotebookNode | None) -> nbformat.NotebookNode:
    """A picture as an HTML image, which is described by the caption that follows it."""
    picture = output.get("data", {}).get("image/png")
    if picture is None:
        return output
    caption = (following or {}).get("data", {}).get("text/markdown", "The picture that the code above draws.")
    alt = re.sub(r"^\*\*.*?\*\* |\\", "", caption)  # without its number and Markdown's escapes
    image = f'<img src="data:image/png;base64,{picture.strip()}" alt="{html.escape(alt)}">'
    return nbformat.v4.new_output("display_data", {"text/html": image})


def _prepare_code(cell: nbformat.NotebookNode) -> None:
    """Put Quarto's options in the place of nbdev's directives."""
    code = _DIRECTIVE.sub("", cell.source)
    options = ""
    if not code.strip():
        options = "#| include: false\n"
    elif code.startswith(("import ", "from ")) and not cell.outputs and " = " not in code:
        options = "#| code-fold: true\n#| code-summary: Imports\n"
    elif cell.source.startswith("#| exports"):
        options = "#| classes: exported\n"
    cell.source = options + code
    cell.outputs = [_with_alt_text(*pair) for pair in zip_longest(cell.outputs, cell.outputs[1:])]
    cell.metadata = {}


def write_page(source: Path, target: Path) -> None:
    """Write the copy of a notebook that Quarto is to render."""
    notebook = nbformat.read(source, 4)
    opening = opening_of(notebook)
    notebook.cells[0].source = opening.rest
    for cell in notebook.cells:
        if cell.cell_type == "code":
            _prepare_code(cell)
        else:  # Pandoc drops \tag on the way to MathML
            cell.source = re.sub(r"\\tag\{(.*?)\}", r"\\qquad \\text{(\1)}", cell.source)

    title = re.sub(r"^(\d+)\.", r"\1\\.", opening.title)  # or "1." would begin a list
    front_matter = json.dumps({"title": title, "subtitle": opening.summary})
    notebook.cells.insert(0, nbformat.v4.new_raw_cell(f"---\n{front_matter}\n---"))
    target.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(notebook, target)
