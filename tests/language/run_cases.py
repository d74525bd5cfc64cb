#!/usr/bin/python3
"""Play language cases and compare what happens with what their opening comments state.

  # ticks: N           passed as --ticks
  # args: ...          further arguments
  # out: TEXT          the next line of standard output; there may be no others
  # status: N          the exit status (default 0, with nothing on standard error)
  # error: LINE WORD…  standard error names FILE:LINE: and holds each word
  # kind: LINE NAME    an error of that name is reported there, and no error that is not listed;
                       write FILE:LINE for a line of another file
  # pixel: X Y RRGGBB  the colour in the last tick's screenshot, within 3 a channel

A file whose name starts with an underscore is not a case, but is used by one.
"""

import argparse
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

# Rasterisers round differently.
CHANNEL_TOLERANCE = 3
# Only there to end a hang: a debug build needs a good while to reach the limits on loops and calls.
PATIENCE_SECONDS = 300
# Mesa would take later GLSL than the engine may use, and so would a cache that was filled without these settings.
STRICT_GL = {
    "MESA_GL_VERSION_OVERRIDE": "3.3",
    "MESA_GLSL_VERSION_OVERRIDE": "330",
    "MESA_SHADER_CACHE_DIR": str(Path(tempfile.gettempdir(), "phame-gl33")),
}
REPORTED_ERROR = re.compile(r"^(?:(.+?):(\d+):\d+: )?error: .* \[([a-z-]+)\]$", re.MULTILINE)


def stated(case: Path, key: str) -> list[str]:
    return re.findall(rf"^# {key}: ?(.*)$", case.read_text(encoding="utf-8-sig", errors="replace"), re.MULTILINE)


def play(player: Path, case: Path, screenshot: Path) -> subprocess.CompletedProcess[str]:
    command = [str(player), str(case), "--headless"]
    for ticks in stated(case, "ticks"):
        command += ["--ticks", ticks]
    for args in stated(case, "args"):
        command += shlex.split(args)
    if stated(case, "pixel"):
        command += ["--screenshot", str(screenshot)]
    return subprocess.run(
        command,
        env=os.environ | STRICT_GL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=PATIENCE_SECONDS,
        check=False,
    )


def output_faults(case: Path, run: subprocess.CompletedProcess[str]) -> Iterator[str]:
    status = int(next(iter(stated(case, "status")), "0"))
    if run.returncode != status:
        yield f"status {run.returncode}, not {status}"
    if run.stdout.splitlines() != stated(case, "out"):
        yield f"printed {run.stdout.splitlines()},\n      not {stated(case, 'out')}"
    if status == 0 and run.stderr:
        yield "wrote to standard error"


def error_faults(case: Path, errors: str) -> Iterator[str]:
    for line, *words in map(str.split, stated(case, "error")):
        for word in (f"{case.name}:{line}:", *words):
            if word not in errors:
                yield f"the error lacks '{word}'"
    expected = sorted(kind.strip() for kind in stated(case, "kind"))
    reported = sorted(
        f"{Path(file).name}:{line} {name}".removeprefix(f"{case.name}:")
        for file, line, name in REPORTED_ERROR.findall(errors)
    )
    if expected and reported != expected:
        yield f"reported {reported}, not {expected}"


def pixel_faults(case: Path, screenshot: Path) -> Iterator[str]:
    pixels = stated(case, "pixel")
    if not pixels:
        return
    if not screenshot.exists():
        yield "no screenshot was written"
        return
    # Loading Pillow takes longer than playing most cases.
    from PIL import Image  # type: ignore[import]

    image = Image.open(screenshot).convert("RGB")
    channels = image.tobytes()
    for x, y, colour, *_ in map(str.split, pixels):
        if int(x) >= image.width or int(y) >= image.height:
            yield f"pixel {x} {y} is outside the screenshot of {image.width}x{image.height}"
            continue
        start = 3 * (int(y) * image.width + int(x))
        seen = channels[start : start + 3]
        if any(abs(a - b) > CHANNEL_TOLERANCE for a, b in zip(seen, bytes.fromhex(colour), strict=True)):
            yield f"pixel {x} {y} is {seen.hex()}, not {colour}"


def passes(player: Path, case: Path) -> bool:
    with tempfile.TemporaryDirectory() as scratch:
        screenshot = Path(scratch, "screenshot.png")
        try:
            run = play(player, case, screenshot)
        except subprocess.TimeoutExpired:
            print(f"{case}:\n  still running after {PATIENCE_SECONDS} s", flush=True)
            return False
        faults = [*output_faults(case, run), *error_faults(case, run.stderr), *pixel_faults(case, screenshot)]
    if faults:
        print(f"{case}:", *faults, *run.stderr.splitlines(), sep="\n  ", flush=True)
    return not faults


def main() -> int:
    here = Path(__file__).parent
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--player", type=Path, default=here / "../../build/phame-play")
    parser.add_argument("places", nargs="*", type=Path, default=[here], help="cases or folders of them (default: all)")
    options = parser.parse_args()
    for path in (options.player, *options.places):
        if not path.exists():
            parser.error(f"{path} does not exist")
    cases = sorted(
        case for place in options.places for case in (place.rglob("[!_]*.yaml") if place.is_dir() else [place])
    )
    passed = sum(passes(options.player.resolve(), case) for case in cases)
    print(f"{passed} passed, {len(cases) - passed} failed")
    return 0 if cases and passed == len(cases) else 1


if __name__ == "__main__":
    sys.exit(main())
