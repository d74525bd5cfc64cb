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
    p99_ms: float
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
    return figures(process)


def figures(process: Process) -> Run:
    stats = json.loads(process.lines[-1])
    return Run(stats["update_ms"], stats["ms_per_frame"], stats["p99_ms"], process.wall_ms, process.peak_mib)


def play(player: Path, scene: Path, n: int, ticks: int, drawing: Drawing, *options: str) -> Process:
    command = [str(player), str(scene), "--headless", "--set", f"n={n}", "--ticks", str(ticks), "--stats", *options]
    return execute(command + ([] if drawing is Drawing.NONE else ["--render"]), drawing)


def run_phame(player: Path, case: Case, drawing: Drawing) -> Run:
    process = play(player, case.scene, case.n, case.frames, drawing, "--print", "check()")
    return verified("Phame", case, float(process.lines[-2]), process)


def run_love(case: Case, drawing: Drawing) -> Run:
    command = ["love", str(PEERS / "love"), case.workload, str(case.n), str(case.frames)]
    process = execute(command + (["--no-render"] if drawing is Drawing.NONE else []), drawing)
    return verified("LÖVE", case, json.loads(process.lines[-1])["check"], process)


def run_lua_interpreter(case: Case) -> Run:
    """The `compute` workload with LuaJIT's compiler off."""
    command = ["luajit", "-joff", str(PEERS / "compute.lua"), str(PEERS / "love/lib/mandelbrot.lua")]
    process = execute([*command, str(case.n), str(case.frames)], Drawing.NONE)
    return verified("luajit -joff", case, json.loads(process.lines[-1])["check"], process)
