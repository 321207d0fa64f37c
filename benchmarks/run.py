"""Times every feature beside its peer, and prints one Markdown table.

Usage: python benchmarks/run.py [NAME...]

It needs the data sets of docs/data.md. Put eflomal-align on the PATH to have it timed too.
"""

import json
import subprocess
import sys
from pathlib import Path

from tabulate import tabulate

NAMES = (
    "align",
    "translate",
    "encode",
    "pretrain",
    "permutation",
    "recipe",
    "embeddings",
    "commands",
    "background",
    "crowding",
    "page",
    "sizes",
    "scale",
)


def rows(name: str) -> list:
    """From a process of its own, so that one benchmark's memory is not counted in the next."""
    script = f"import json, {name}; print(json.dumps(list({name}.rows())))"
    return json.loads(
        subprocess.check_output([sys.executable, "-c", script], cwd=Path(__file__).parent).splitlines()[-1]
    )


def main() -> None:
    if unknown := set(sys.argv[1:]) - set(NAMES):
        sys.exit(f"Unknown benchmark {unknown.pop()}; choose from {', '.join(NAMES)}.")
    table = []
    for name in sys.argv[1:] or NAMES:
        for task, seconds, peer, theirs, notes in rows(name):
            compared = [f"{peer}: {theirs:.3g} s", f"{theirs / seconds:.1f}×"] if theirs else [peer, ""]
            table.append([task, f"{seconds:.3g} s", *compared, notes])
            print(*table[-1], sep=" | ", file=sys.stderr)
    print(tabulate(table, ["task", "ours", "peer", "speed-up", "notes"], "github"))


if __name__ == "__main__":
    main()
