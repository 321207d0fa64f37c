"""Copies the outputs of a run into the chapters, so that they show their figures when opened.

It takes the run's folder, and then the two-digit numbers of any chapters to keep to.
Logs and progress bars are left out, and pictures are cut to 64 colours to keep the notebooks small.
"""

import base64
import io
import sys
from pathlib import Path

import nbformat
from PIL import Image

ROOT = Path(__file__).resolve().parent.parent


def smaller(output: dict) -> dict:
    if picture := output.get("data", {}).get("image/png"):
        file = io.BytesIO()
        image = Image.open(io.BytesIO(base64.b64decode(picture))).convert("RGB")
        image.quantize(64, Image.Quantize.FASTOCTREE).save(file, "png", optimize=True)
        output["data"]["image/png"] = base64.b64encode(file.getvalue()).decode()
    return output


def main(run: Path, numbers: list[str]) -> None:
    for path in sorted(run.glob("notebooks/*.ipynb")):
        if numbers and path.name[:2] not in numbers:
            continue
        executed, chapter = nbformat.read(path, 4), nbformat.read(ROOT / "nbs" / path.name, 4)
        outputs = {cell.source: cell.outputs for cell in executed.cells if cell.cell_type == "code"}
        for cell in (cell for cell in chapter.cells if cell.cell_type == "code"):
            if cell.source not in outputs:
                sys.exit(f"{path} is older than its chapter; run `make outputs`.")
            cell.outputs = [smaller(output) for output in outputs[cell.source] if output.get("name") != "stderr"]
        nbformat.write(chapter, ROOT / "nbs" / path.name)


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
