"""Times Phame alone on many kinds of work, at a size and at ten times that, to show how each grows."""

import statistics
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from .engines import Drawing, execute, figures, play
from .inputs import write_game, write_images, write_materials
from .tables import rounded, table
from .workloads import ROOT

SCENES = ROOT / "scenes" / "bench" / "growth"
LARGE_FONT = "/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf"
FIRST_IDEOGRAPH = 0x4E00


@dataclass(frozen=True)
class Cost:
    ms: float
    peak_mib: float


Timed = Callable[[], Cost]
# Given the programs' folder, a scratch folder and a size, makes the input.
Prepare = Callable[[Path, Path, int], Timed]


@dataclass(frozen=True)
class Job:
    size: int
    counts: str
    figure: str
    prepare: Prepare


def frames(scene: Callable[[Path, int], Path], ticks: int, drawing: Drawing) -> Prepare:
    def prepare(programs: Path, folder: Path, size: int) -> Timed:
        file = scene(folder, size)

        def timed() -> Cost:
            run = figures(play(programs / "phame-play", file, size, ticks, drawing))
            return Cost(run.frame_ms, run.peak_mib)

        return timed

    return prepare


def played(name: str, size: int, counts: str, drawing: Drawing = Drawing.NOOP, ticks: int = 120) -> Job:
    prepare = frames(lambda _folder, _size: SCENES / f"{name}.yaml", ticks, drawing)
    return Job(size, counts, "update" if drawing is Drawing.NONE else "frame", prepare)


def whole_process(*command: str | Path) -> Timed:
    def timed() -> Cost:
        process = execute([str(word) for word in command], Drawing.NONE)
        return Cost(process.wall_ms, process.peak_mib)

    return timed


def churn(programs: Path, _folder: Path, seconds: int) -> Timed:
    return whole_process(programs / "phame-play", SCENES / "churn.yaml", "--headless", "--ticks", str(60 * seconds))


def load(programs: Path, folder: Path, lines: int) -> Timed:
    return whole_process(programs / "phame-play", write_game(folder, lines), "--headless", "--ticks", "0")


def check(programs: Path, folder: Path, lines: int) -> Timed:
    return whole_process(programs / "phame", "check", write_game(folder, lines))


def make_font(programs: Path, folder: Path, glyphs: int) -> Timed:
    wanted = f"{FIRST_IDEOGRAPH}-{FIRST_IDEOGRAPH + glyphs - 1}"
    return whole_process(programs / "phame", "make-font", LARGE_FONT, "32", folder / "font", "--range", wanted)


def make_atlas(programs: Path, folder: Path, images: int) -> Timed:
    write_images(folder / "images", images)
    return whole_process(programs / "phame", "make-atlas", folder / "images", "-o", folder / "atlas")


JOBS = {
    "enemies": played("enemies", 5000, "enemies", Drawing.NONE, ticks=600),
    "deep_tree": played("deep_tree", 10_000, "joints"),
    "wide_tree": played("wide_tree", 10_000, "nodes"),
    "sorting": played("sorting", 10_000, "sprites"),
    "materials": Job(10_000, "sprites", "frame", frames(write_materials, 120, Drawing.NOOP)),
    "texts": played("texts", 5000, "texts"),
    "overlap": played("overlap", 10_000, "a side", Drawing.NONE),
    "collections": played("collections", 1000, "items", Drawing.NONE),
    "binds": played("binds", 10_000, "sprites", Drawing.NONE),
    "still": played("still", 100_000, "sprites", Drawing.NONE),
    "sleeping": played("sleeping", 100_000, "sprites", Drawing.NONE, ticks=600),
    "bodies": played("bodies", 1000, "boxes", Drawing.NONE, ticks=300),
    "snapshots": played("snapshots", 1000, "sprites", Drawing.NONE, ticks=20),
    "churn": Job(360, "seconds", "process", churn),
    "load": Job(50_000, "lines", "process", load),
    "check": Job(50_000, "lines", "process", check),
    "make-font": Job(2000, "glyphs", "process", make_font),
    "make-atlas": Job(5000, "images", "process", make_atlas),
}


def measure(programs: Path, job: Job, size: int, rounds: int) -> Cost:
    with tempfile.TemporaryDirectory() as folder:
        timed = job.prepare(programs, Path(folder), size)
        costs = [timed() for _ in range(rounds)]
    return Cost(statistics.median(cost.ms for cost in costs), statistics.median(cost.peak_mib for cost in costs))


def growth_table(programs: Path, names: list[str], rounds: int) -> str:
    rows = []
    for name in names:
        print(name, file=sys.stderr)
        job = JOBS[name]
        once, tenfold = (measure(programs, job, job.size * times, rounds) for times in (1, 10))
        times = [rounded(once.ms), rounded(tenfold.ms), f"{rounded(tenfold.ms / once.ms)}×"]
        memory = [rounded(once.peak_mib), rounded(tenfold.peak_mib)]
        rows.append([name, f"{job.size:,} {job.counts}", job.figure, *times, *memory])
    return table(["Job", "Size", "Timed", "Ms", "At 10×", "Growth", "Peak MiB", "At 10×"], rows)
