"""Measures commands and calls. Every benchmark yields its results as `Row`s."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

OURS = Path(sys.executable).with_name("multisense-wsd")


class Row(NamedTuple):
    task: str
    seconds: float
    peer: str = ""
    peer_seconds: float | None = None
    notes: str = ""


def measure(command: list, output: Path, repeats: int = 1) -> dict[str, float]:
    """The median wall time, CPU time and peak memory of a command. Status 1 is that of `check` with findings."""
    runs = []
    for _ in range(repeats):
        with output.open("w") as file:
            started = time.perf_counter()
            _, status, usage = os.wait4(subprocess.Popen(list(map(str, command)), stdout=file).pid, 0)
        if os.waitstatus_to_exitcode(status) not in (0, "check" in command):
            sys.exit(f"{command[0]} failed")
        runs.append((time.perf_counter() - started, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024))
    return dict(zip(["wall s", "CPU s", "peak MB"], map(statistics.median, zip(*runs))))


def timed(call: Callable, *arguments) -> tuple[float, object]:
    """The wall time of a call, and its result."""
    started = time.perf_counter()
    result = call(*arguments)
    return time.perf_counter() - started, result
