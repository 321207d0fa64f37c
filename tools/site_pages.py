"""What `make docs` changes in a notebook on its way to the site."""

import re

from nbdev.process import Processor


class Chapters(Processor):
    """A chapter shows its exported code, so it needs no signatures. Pandoc drops \\tag on the way to MathML."""

    def begin(self) -> None:
        self.is_chapter = any("exports" in cell.directives_ for cell in self.nb.cells)

    def cell(self, cell) -> None:
        if cell.cell_type == "markdown":
            cell.source = re.sub(r"\\tag\{(.*?)\}", r"\\qquad \\text{(\1)}", cell.source)
        elif self.is_chapter and cell.get("has_sd"):
            cell.source = None
