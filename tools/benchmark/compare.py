"""Measures Phame beside LÖVE and prints the ratios as Markdown. A wrong check value from either fails the run."""

import argparse
import os
import platform
import re
import statistics
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from .engines import Drawing, Run, RunFailed, run_love, run_lua_interpreter, run_phame
from .growth import JOBS, growth_table
from .tables import rounded, table
from .workloads import ROOT, SIZES, Case, read_cases

PLAYER = ROOT / "build" / "phame-play"
# A start-up is one sample, where another run gives hundreds.
STARTUPS_A_ROUND = 5
# LÖVE cannot run these without its graphics.
ALWAYS_DRAWN = {"particles"}
# Their cost is in their pixels, so the driver must really draw them.
PIXEL_BOUND = {"tilemap", "blur"}

Engine = Callable[[], Run]


@dataclass(frozen=True)
class Pair:
    phame: list[Run]
    love: list[Run]

    def cells(self, figure: Callable[[Run], float]) -> list[str]:
        """The two medians, and how many times LÖVE's is Phame's."""
        phame, love = (statistics.median(map(figure, runs)) for runs in (self.phame, self.love))
        return [rounded(phame), rounded(love), f"**{rounded(love / phame)}×**"]


def alternate(phame: Engine, love: Engine, rounds: int) -> Pair:
    """They take turns to go first, so that a change in the machine's load falls on both."""
    pair = Pair([], [])
    turns = [(phame, pair.phame), (love, pair.love)]
    for _ in range(rounds):
        for engine, runs in turns:
            runs.append(engine())
        turns.reverse()
    return pair


def measure(case: Case, drawing: Drawing, rounds: int) -> Pair:
    print(f"{case.workload}, N = {case.n}: {drawing.value}", file=sys.stderr)
    return alternate(partial(run_phame, PLAYER, case, drawing), partial(run_love, case, drawing), rounds)


def frame_table(cases: list[Case], rounds: int) -> str:
    heads = ["Workload", "N", "Update ms: Phame", "LÖVE", "Ratio", "Whole frame ms: Phame", "LÖVE", "Ratio"]
    heads += ["Phame's p99 over median"]
    rows = []
    for case in cases:
        drawn = measure(case, Drawing.REAL if case.workload in PIXEL_BOUND else Drawing.NOOP, rounds)
        undrawn = drawn if case.workload in ALWAYS_DRAWN else measure(case, Drawing.NONE, rounds)
        update, frame = undrawn.cells(lambda run: run.update_ms), drawn.cells(lambda run: run.frame_ms)
        unevenness = statistics.median(run.p99_ms / run.frame_ms for run in drawn.phame)
        rows.append([case.workload, f"{case.n:,}", *update, *frame, rounded(unevenness)])
    return table(heads, rows)


def other_peers_table(cases: list[Case], rounds: int) -> str:
    rows = []
    for case in cases:
        if case.workload == "sprites":
            peer = partial(run_love, replace(case, workload="sprites_ffi"), Drawing.NOOP)
            pair = alternate(partial(run_phame, PLAYER, case, Drawing.NOOP), peer, rounds)
            rows.append(["sprites' frame, `sprites_ffi`", f"{case.n:,}", *pair.cells(lambda run: run.frame_ms)])
        elif case.workload == "compute":
            pair = alternate(partial(run_phame, PLAYER, case, Drawing.NONE), partial(run_lua_interpreter, case), rounds)
            rows.append(["compute's update, `luajit -joff`", f"{case.n:,}", *pair.cells(lambda run: run.update_ms)])
    return table(["Work and peer", "N", "Ms: Phame", "Peer", "Ratio"], rows) if rows else ""


def startup_table(case: Case, rounds: int) -> str:
    # Fills the caches of files and shaders.
    measure(case, Drawing.REAL, 1)
    pair = measure(case, Drawing.REAL, rounds * STARTUPS_A_ROUND)
    rows = [
        ["Wall time, ms", *pair.cells(lambda run: run.wall_ms)],
        ["Peak memory, MiB", *pair.cells(lambda run: run.peak_mib)],
    ]
    return table(["Start, one frame, exit", "Phame", "LÖVE", "Ratio"], rows)


def conditions(rounds: int) -> str:
    model = re.search(r"^model name\s*: (.*)$", Path("/proc/cpuinfo").read_text(), re.MULTILINE)
    versions = [subprocess.check_output([name, "--version"], text=True).strip() for name in (str(PLAYER), "love")]
    return (
        f"{model[1] if model else platform.machine()}, {len(os.sched_getaffinity(0))} cores; "
        f"{platform.freedesktop_os_release()['PRETTY_NAME']}; {'; '.join(versions)}.\n"
        f"Medians of {rounds} alternating rounds. A ratio is LÖVE's figure over Phame's: above 1, Phame is ahead.\n"
        "Updates are timed without drawing where LÖVE can, and whole frames off screen with `GALLIUM_NOOP=1`,\n"
        f"but for {' and '.join(sorted(PIXEL_BOUND))}, which are really drawn."
    )


def main() -> None:
    cases = [case for case in read_cases() if case.scene.exists()]
    workloads = list(dict.fromkeys(case.workload for case in cases))
    parser = argparse.ArgumentParser(prog="tools/bench", description=__doc__)
    parser.add_argument("--workloads", nargs="+", choices=workloads, default=workloads, help="default: all")
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=SIZES, help="default: both")
    parser.add_argument("--rounds", type=int, default=3, metavar="N", help="runs of each engine (default: 3)")
    parser.add_argument("--growth", nargs="*", choices=JOBS, metavar="JOB",
                        help=f"instead, time Phame alone at 1× and 10× a job's size: {', '.join(JOBS)} (default: all)")
    options = parser.parse_args()
    if options.rounds < 1:
        parser.error("--rounds must be at least 1")

    chosen = [case for case in cases if case.workload in options.workloads]
    startups = [case for case in chosen if case.workload == "startup"]
    timed = [case for case in chosen if case not in startups and case.size in options.sizes]
    try:
        if options.growth is not None:
            print(growth_table(PLAYER.parent, options.growth or list(JOBS), options.rounds))
            return
        tables = [frame_table(timed, options.rounds), other_peers_table(timed, options.rounds)] if timed else []
        tables += [startup_table(case, options.rounds) for case in startups]
    except RunFailed as failure:
        sys.exit(f"tools/bench: error: {failure}")
    print(*filter(None, tables), conditions(options.rounds), sep="\n\n")


if __name__ == "__main__":
    main()
