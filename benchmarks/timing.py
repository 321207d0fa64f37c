"""Measures whole commands."""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

OURS = Path(sys.executable).with_name("multisense-wsd")


def measure(command: list, output: Path, repeats: int) -> dict[str, float]:
    """The median wall time, CPU time and peak memory of a command."""
    runs = []
    for _ in range(repeats):
        with output.open("w") as file:
            started = time.perf_counter()
            _, status, usage = os.wait4(subprocess.Popen(command, stdout=file).pid, 0)
        if status:
            sys.exit(f"{command[0]} failed")
        runs.append((time.perf_counter() - started, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024))
    return dict(zip(["wall s", "CPU s", "peak MB"], map(statistics.median, zip(*runs))))
