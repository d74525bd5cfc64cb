"""One run of one case in either engine, with its check value verified."""

import json
import os
import shlex
import subprocess
import tempfile
import time
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

from .workloads import PEERS, Case


class Drawing(Enum):
    NONE = "no GL is opened"
    NOOP = "the driver takes every call and draws nothing"
    REAL = "the driver draws"


class RunFailed(Exception):
    pass


@dataclass(frozen=True)
class Run:
    update_ms: float
    frame_ms: float
    wall_ms: float
    peak_mib: float


@dataclass(frozen=True)
class Process:
    lines: list[str]
    wall_ms: float
    peak_mib: float


def execute(command: list[str], drawing: Drawing) -> Process:
    environment = os.environ | {"SDL_VIDEODRIVER": "offscreen", "GALLIUM_NOOP": str(int(drawing is Drawing.NOOP))}
    with tempfile.TemporaryFile("w+") as errors:
        began = time.perf_counter()
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=errors, text=True) as child:
            assert child.stdout
            output = child.stdout.read()
            # Only wait4 gives the peak memory of one child.
            _, status, usage = os.wait4(child.pid, 0)
            wall_ms = 1000 * (time.perf_counter() - began)
            child.returncode = os.waitstatus_to_exitcode(status)
        if child.returncode != 0:
            errors.seek(0)
            raise RunFailed(f"{shlex.join(command)} ended with status {child.returncode}:\n{errors.read()}")
    return Process(output.splitlines(), wall_ms, usage.ru_maxrss / 1024)


def verified(engine: str, case: Case, check: float, process: Process) -> Run:
    if not case.accepts(check):
        raise RunFailed(f"{engine} gave the check {check:.0f} for {case.workload} at N = {case.n}, not {case.check}")
    stats = json.loads(process.lines[-1])
    return Run(stats["update_ms"], stats["ms_per_frame"], process.wall_ms, process.peak_mib)


def run_phame(player: Path, case: Case, drawing: Drawing) -> Run:
    command = [str(player), str(case.scene), "--headless", "--set", f"n={case.n}", "--ticks", str(case.frames)]
    command += ["--print", "check()", "--stats"] + ([] if drawing is Drawing.NONE else ["--render"])
    process = execute(command, drawing)
    return verified("Phame", case, float(process.lines[-2]), process)


def run_love(case: Case, drawing: Drawing) -> Run:
    command = ["love", str(PEERS / "love"), case.workload, str(case.n), str(case.frames)]
    process = execute(command + (["--no-render"] if drawing is Drawing.NONE else []), drawing)
    return verified("LÖVE", case, json.loads(process.lines[-1])["check"], process)
