"""A server in a subprocess, and what Linux says that it has used."""

import os
import re
import signal
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO


@dataclass(frozen=True)
class Process:
    pid: int
    address: str
    output: IO[str]

    def cpu_seconds(self) -> float:
        """User and system time of all its threads, and of its workers."""
        return _cpu_nanoseconds(self.pid) / 1e9

    def megabytes(self) -> float:
        """Resident, without its workers."""
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.partition("VmRSS:")[2].split()[0]) / 1024

    def longest_hold(self) -> tuple[float, float]:
        """Milliseconds since this was last asked, by the clock and of CPU. Only for a timed server."""
        os.kill(self.pid, signal.SIGUSR1)
        _, clock, cpu = next(line for line in self.output if line.startswith("held ")).split()
        return float(clock) * 1000, float(cpu) * 1000


def _cpu_nanoseconds(pid: int | str) -> int:
    total = 0
    for thread in Path(f"/proc/{pid}/task").glob("*"):
        with suppress(FileNotFoundError, ProcessLookupError):
            total += int((thread / "schedstat").read_text().split()[0])
            total += sum(map(_cpu_nanoseconds, (thread / "children").read_text().split()))
    return total


@contextmanager
def serving(command: Sequence[str], environment: Mapping[str, str] | None = None) -> Iterator[Process]:
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            if not (found := re.search(r"http://(127\.0\.0\.1:\d+)", server.stdout.readline())):
                raise SystemExit(f"{command[0]} did not start")
            yield Process(server.pid, found[1], server.stdout)
        finally:
            server.kill()
