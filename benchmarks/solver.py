"""Compare the solver's CPU time with other solvers', on files of puzzles in JSON Lines.

A peer is any command that reads such a file on standard input, and prints for each puzzle, in order,
{"length": 7, "cpu_ms": 1.5}. It prints {"length": null} for a puzzle of a kind that it cannot solve, and
is then left out for that file. All lengths must agree, with each other and with any "optimal" in the file.

    python benchmarks/solver.py hard.jsonl --peer 'other=./other-solver --quiet'

--all also times every shortest route, --cores the file's longest puzzle on one core and on two, and --start
a whole command for its first puzzle.
"""

import argparse
import json
import os
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from robotable.ricochet import read_puzzles, solve

OURS = [sys.executable, "-m", "robotable", "ricochet", "solve", "-", "--json", "--jobs", "1"]


@dataclass(frozen=True)
class Run:
    lengths: list[int | None]
    cpu_ms: float
    peak_mb: float
    process_seconds: float


def run(command: Sequence[str], puzzles: Sequence[dict[str, Any]]) -> Run:
    """Give the puzzles, without their answers, to a new process."""
    with tempfile.TemporaryFile("w+") as given, tempfile.TemporaryFile("w+") as printed:
        for puzzle in puzzles:
            print(json.dumps({key: value for key, value in puzzle.items() if key != "optimal"}), file=given)
        given.seek(0)
        process = subprocess.Popen(command, stdin=given, stdout=printed)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        printed.seek(0)
        answers = [json.loads(line) for line in printed]
    if process.returncode or len(answers) != len(puzzles):
        sys.exit(
            f"{shlex.join(command)}: status {process.returncode}, {len(answers)} of {len(puzzles)} answers"
        )
    peak_mb = usage.ru_maxrss / (1 << 20 if sys.platform == "darwin" else 1 << 10)
    lengths, cpu_ms = [a.get("length") for a in answers], sum(a.get("cpu_ms", 0) for a in answers)
    return Run(lengths, cpu_ms, peak_mb, usage.ru_utime + usage.ru_stime)


def records(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in path.read_text("utf-8").splitlines() if line.strip()]


def require_agreement(name: str, theirs: Sequence[int | None], ours: Sequence[int | None]) -> None:
    for line, (their, our) in enumerate(zip(theirs, ours, strict=True), 1):
        if their is not None and their != our:
            sys.exit(f"puzzle {line}: {name} says {their} moves, and robotable {our}")


def compare(path: Path, peers: dict[str, list[str]], runs: int) -> None:
    puzzles = records(path)
    ours, theirs = [run(OURS, puzzles) for _ in range(runs)], {}
    lengths = ours[0].lengths
    require_agreement("the file", [puzzle.get("optimal") for puzzle in puzzles], lengths)
    for name, command in peers.items():
        theirs[name] = run(command, puzzles)
        require_agreement(name, theirs[name].lengths, lengths)
        # A slow peer averages over the machine's busy and quiet spells, so sample the same ones.
        ours += [run(OURS, puzzles) for _ in range(runs)]
    times = sorted(each.cpu_ms for each in ours)
    median = statistics.median(times)
    print(f"{path.name}: {len(puzzles)} puzzles")
    print(f"  {'robotable':16}{median:10.1f} ms   median of {len(times)}: {times[0]:.1f} to {times[-1]:.1f}")
    for name, peer in theirs.items():
        if None in peer.lengths:
            print(f"  {name:16}cannot solve all of these")
        else:
            print(f"  {name:16}{peer.cpu_ms:10.1f} ms   {peer.cpu_ms / median:.1f} times as long")
    longest = max(range(len(puzzles)), key=lambda index: lengths[index] or 0)
    alone = run(OURS, [puzzles[longest]])
    print(f"  its longest, {lengths[longest]} moves, alone: {alone.cpu_ms:.1f} ms and {alone.peak_mb:.0f} MB")


def compare_all_routes(path: Path) -> None:
    puzzles = records(path)
    one, every = run(OURS, puzzles), run([*OURS, "--all"], puzzles)
    require_agreement("--all", every.lengths, one.lengths)
    print(f"  every route {every.cpu_ms:14.1f} ms   {every.cpu_ms / one.cpu_ms:.1f} times one route")


def compare_cores(path: Path, runs: int) -> None:
    """By the clock, so the machine must be idle."""
    [puzzle] = read_puzzles(json.dumps(max(records(path), key=lambda each: each.get("optimal", 0))))
    solve(puzzle)
    seconds: dict[bool, list[float]] = {False: [], True: []}
    for second_core in (False, True) * runs:
        began = time.perf_counter()
        solve(puzzle, second_core=second_core)
        seconds[second_core].append(time.perf_counter() - began)
    one, two = map(statistics.median, seconds.values())
    print(f"  its longest: {one:.3f} s on one core, {two:.3f} s on two: {one / two:.2f} times as fast")


def time_start(path: Path, runs: int) -> None:
    """CPU time, with the cache and (where XDG_CACHE_HOME is heeded) without it."""
    with tempfile.TemporaryDirectory() as empty:
        commands = {"warm": OURS, "cold": ["env", f"XDG_CACHE_HOME={empty}", *OURS]}
        for cache, command in commands.items():
            seconds = statistics.median(run(command, records(path)[:1]).process_seconds for _ in range(runs))
            print(f"  a whole command for its first puzzle, {cache}: {seconds:.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    parser.add_argument("--peer", action="append", default=[], metavar="NAME=COMMAND")
    parser.add_argument("--runs", type=int, default=3, help="our runs before and after each peer (3)")
    for flag in ("--all", "--cores", "--start"):
        parser.add_argument(flag, action="store_true")
    arguments = parser.parse_args()
    peers = {name: shlex.split(command) for name, _, command in (p.partition("=") for p in arguments.peer)}
    if arguments.runs < 1 or not all(peers.values()):
        parser.error("give at least one run, and each peer as NAME=COMMAND")
    # Compile in a process of its own, so that no measured one carries the compiler's memory.
    subprocess.run([sys.executable, "-c", "import robotable.ricochet.solver as s; s.warm_up()"], check=True)
    for path in arguments.files:
        compare(path, peers, arguments.runs)
        if arguments.all:
            compare_all_routes(path)
        if arguments.cores:
            compare_cores(path, 3 * arguments.runs)
        if arguments.start:
            time_start(path, arguments.runs)


if __name__ == "__main__":
    main()
