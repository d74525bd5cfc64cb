"""Inputs that are too large to keep, made from a seed."""

import random
import struct
import zlib
from pathlib import Path

SECTION = """\
  Foe{i}:
    type: quad
    size: [{side}, {side}]
    color: '#{color:06x}'
    vars: {{hp: {side}, speed: 40}}
    functions:
      hurt(amount):
        - hp -= amount * 2
        - score += 1 if hp < 0
    children:
      - type: text
        text: Foe {i} has ${{hp}}
    script:
      loop:
        - tween: {{x: x + speed}}
          in: 0.5
          ease: out_quad
        - if: first_overlap(Foe{other}) and x < 700
          then: hurt({side})
          else: {{wait: 0.25}}
"""

MATERIALS = """\
phame: 1
window: {{size: [1280, 720], vsync: false}}
vars: {{n: 0}}
prefabs:
{prefabs}
script:
  - let kinds as list of prefab of image = [{kinds}]
  - repeat: n
    as: i
    do:
      spawn: ${{kinds[i % len(kinds)]}}
      with: {{x: 37 * i % 1273, y: 53 * i % 709, spin: 1}}
"""


def write_images(folder: Path, count: int) -> None:
    """Named by number, from 8 to 64 pixels a side, each in four colours."""

    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    chance = random.Random(1)
    folder.mkdir(exist_ok=True)
    for i in range(count):
        width, height = chance.randint(8, 64), chance.randint(8, 64)
        colours = [chance.randbytes(3) + b"\xff" for _ in range(4)]
        rows = b"".join(b"\0" + b"".join(chance.choices(colours, k=width)) for _ in range(height))
        header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0))
        png = b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")
        (folder / f"{i}.png").write_bytes(png)


def write_materials(folder: Path, sprites: int) -> Path:
    """A scene with a texture for every fifty sprites, in which neighbours differ in texture and every tenth in blend."""
    count = max(1, sprites // 50)
    write_images(folder, count)
    blends = ["normal", "add", "multiply", "screen"]
    prefabs = [f"  Kind{i}: {{type: image, texture: {i}.png, blend: {blends[i // 10 % 4]}}}" for i in range(count)]
    scene = folder / "main.yaml"
    scene.write_text(MATERIALS.format(prefabs="\n".join(prefabs), kinds=", ".join(f"Kind{i}" for i in range(count))))
    return scene


def write_game(folder: Path, lines: int) -> Path:
    """Prefabs with scripts, fifty to an included file, and one of each on the stage."""
    count = max(1, lines // (SECTION.count("\n") + 1))
    parts = [f"part{first}.yaml" for first in range(0, count, 50)]
    for part, first in zip(parts, range(0, count, 50)):
        own = range(first, min(first + 50, count))
        prefabs = "".join(SECTION.format(i=i, other=i // 2, side=8 + i % 30, color=i * 7919 % 2**24) for i in own)
        stage = "".join(f"  - {{type: Foe{i}, x: {i % 800}}}\n" for i in own)
        (folder / part).write_text(f"prefabs:\n{prefabs}stage:\n{stage}")
    scene = folder / "main.yaml"
    scene.write_text(f"phame: 1\nvars: {{score: 0}}\ninclude: [{', '.join(parts)}]\n")
    return scene
