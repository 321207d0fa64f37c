"""Exports the notebooks to the package. With --check, changes nothing and fails if the two differ.

The export goes through an empty folder, so a module whose notebook is gone is noticed,
and an unchanged module keeps its date and with it numba's compiled code. That code is dropped
for a whole subpackage when one module changes, since a kernel may call one in its neighbour.
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def modules(project: Path) -> dict[Path, bytes]:
    return {path.relative_to(project): path.read_bytes() for path in project.glob("multisense_wsd/**/*.py")}


def exported() -> dict[Path, bytes]:
    with tempfile.TemporaryDirectory() as folder:
        project = Path(folder)
        shutil.copytree(ROOT / "nbs", project / "nbs")
        shutil.copy(ROOT / "pyproject.toml", project)
        subprocess.run([Path(sys.executable).with_name("nbdev-export")], cwd=project, check=True)
        return modules(project)


def main() -> None:
    wanted, found = exported(), modules(ROOT)
    stale = sorted(path for path in wanted.keys() | found.keys() if wanted.get(path) != found.get(path))
    if "--check" in sys.argv and stale:
        sys.exit("The package and the notebooks differ; run `make export`:\n" + "\n".join(map(str, stale)))
    for path in stale:
        for compiled in (ROOT / path).parent.glob("__pycache__/*.nb[ic]"):
            compiled.unlink()
        if path in wanted:
            (ROOT / path).parent.mkdir(parents=True, exist_ok=True)
            (ROOT / path).write_bytes(wanted[path])
        else:
            (ROOT / path).unlink()


if __name__ == "__main__":
    main()
