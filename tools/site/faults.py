"""Finds what a built site has lost: a notebook's prose, a public method, or the target of a link."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

import lxml.html
import nbformat
from reference import PUBLIC, public_members

_NOT_PROSE = re.compile(r"\$\$.*?\$\$|\$.*?\$|\]\(.*?\)|\n|\|", re.DOTALL)  # equations, addresses and breaks


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, text))


@cache
def _parsed(page: Path) -> lxml.html.HtmlElement:
    return lxml.html.fromstring(page.read_text("utf-8"))


@cache
def _anchors(page: Path) -> set[str]:
    return set(_parsed(page).xpath("//@id"))


def missing_prose(notebook: Path, page: Path) -> Iterator[str]:
    """Yield a message for each run of words in a notebook that its page lacks."""
    shown = _letters(_parsed(page).text_content())
    for cell in nbformat.read(notebook, 4).cells:
        if cell.cell_type == "markdown":
            for run in _NOT_PROSE.split(cell.source):
                if _letters(run) not in shown:
                    yield f"{page} lacks: {run}"


def missing_methods(page: Path) -> Iterator[str]:
    """Yield a message for each public method that the reference lacks."""
    for name, thing in PUBLIC.items():
        for member in public_members(thing):
            if f"{name}.{member}" not in _anchors(page):
                yield f"{page} lacks {name}.{member}"


def broken_links(page: Path) -> Iterator[str]:
    """Yield a message for each link within the site whose file or heading is not there."""
    for address in _parsed(page).xpath("//a/@href | //img/@src"):
        parts = urlsplit(address)
        if parts.scheme:
            continue
        target = (page.parent / unquote(parts.path)).resolve() if parts.path else page
        if not target.is_file() or (parts.fragment and unquote(parts.fragment) not in _anchors(target)):
            yield f"{page} has a broken link to {address}"
