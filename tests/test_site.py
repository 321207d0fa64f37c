"""The site's pages are prepared whole, and its check notices what is lost. Quarto itself runs only in `make docs`."""

import nbformat
from build_site import ROOT, notebooks
from faults import broken_links, missing_methods, missing_prose
from pages import opening_of, write_page
from reference import PUBLIC, reference_page


def test_every_notebook_opens_with_a_title_and_a_summary():
    titles = [opening_of(nbformat.read(ROOT / path, 4)).title for path in notebooks()]
    assert titles[0] == "0. Introduction" and len(titles) == len(list(ROOT.glob("nbs/**/[!.]*.ipynb")))


def test_a_page_keeps_its_introduction_and_gives_its_figures_alt_text(tmp_path):
    write_page(ROOT / "nbs/02_alignment.ipynb", tmp_path / "page.ipynb")
    page = (tmp_path / "page.ipynb").read_text("utf-8")
    assert "| symbol | meaning |" in page and 'alt=\\"The log-likelihood rises' in page and "default_exp" not in page


def test_the_reference_has_methods_and_an_example_of_every_public_name():
    page = reference_page(ROOT / "docs")
    assert "{#Disambiguator.check}" in page and "{#Translator.translate}" in page
    assert page.count("```python") == len(PUBLIC)


def test_lost_prose_methods_and_links_are_reported(write):
    cell = nbformat.v4.new_markdown_cell("A *jacket* has $k$ senses.\nA hat has two.")
    notebook = write("page.ipynb", nbformat.writes(nbformat.v4.new_notebook(cells=[cell])))
    links = "".join(f'<a href="{address}"></a>' for address in ["#here", "#gone", "page.ipynb", "gone.html"])
    page = write("page.html", f'<html><p id="here">A <em>jacket</em> has k senses.</p>{links}</html>')

    assert [fault.split("lacks: ")[1] for fault in missing_prose(notebook, page)] == ["A hat has two."]
    assert [fault.split()[-1] for fault in broken_links(page)] == ["#gone", "gone.html"]
    assert any(fault.endswith("Disambiguator.fit") for fault in missing_methods(page))
