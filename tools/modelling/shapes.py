"""Coloured triangles, and the shapes that are made of them."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from modelling.gltf import Gltf, Json

Point = tuple[float, float, float]


@dataclass(frozen=True)
class Triangle:
    corners: tuple[Point, ...]
    # sRGB, from 0 to 1.
    color: Point


Shape = list[Triangle]


def rgb(digits: str) -> Point:
    red, green, blue = (byte / 255 for byte in bytes.fromhex(digits))
    return red, green, blue


def mix(a: Point, b: Point, share: float) -> Point:
    x, y, z = (one + (other - one) * min(max(share, 0), 1) for one, other in zip(a, b))
    return x, y, z


def bent(shape: Shape, move: Callable[[Point], Point]) -> Shape:
    return [replace(triangle, corners=tuple(map(move, triangle.corners))) for triangle in shape]


def placed(shape: Shape, at: Point = (0, 0, 0), scale: Point | float = 1, lean: float = 0, yaw: float = 0) -> Shape:
    """Scaled, leant about z, turned about y and moved. Angles are in degrees."""
    factors = scale if isinstance(scale, tuple) else (scale, scale, scale)

    def move(point: Point) -> Point:
        x, y, z = (value * factor for value, factor in zip(point, factors))
        upright = complex(x, y) * 1j ** (lean / 90)
        level = complex(z, upright.real) * 1j ** (yaw / 90)
        return at[0] + level.imag, at[1] + upright.imag, at[2] + level.real

    return bent(shape, move)


def centre(triangle: Triangle) -> Point:
    x, y, z = (sum(values) / 3 for values in zip(*triangle.corners))
    return x, y, z


def painted(shape: Shape, paint: Callable[[Triangle], Point]) -> Shape:
    return [replace(triangle, color=paint(triangle)) for triangle in shape]


def lathe(profile: Sequence[tuple[float, float]], sides: int, color: str, twist: float = 0) -> Shape:
    """Turns radii and heights, from the bottom up, about y. Each ring is `twist` of a side on from the last."""
    rings = []
    for i, (radius, height) in enumerate(profile):
        angles = [(side + twist * i) / sides * math.tau for side in range(sides)]
        rings.append([(radius * math.sin(angle) + 0.0, height, radius * math.cos(angle) + 0.0) for angle in angles])
    faces = []
    for low, high in zip(rings, rings[1:]):
        for side in range(sides):
            faces += [(low[side - 1], low[side], high[side - 1]), (low[side], high[side], high[side - 1])]
    return [Triangle(face, rgb(color)) for face in faces if len(set(face)) == 3]


def ball(color: str, sides: int = 14, twist: float = 0) -> Shape:
    """Of radius 1."""
    angles = [math.pi * ring / (sides // 2 + 1) for ring in range(sides // 2 + 2)]
    return lathe([(round(math.sin(angle), 9), -math.cos(angle)) for angle in angles], sides, color, twist)


def across(triangle: Triangle) -> Point:
    """Out of its front, and twice as long as its area."""
    first, second, third = triangle.corners
    a, b = ([to - start for start, to in zip(first, corner)] for corner in (second, third))
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


def unit(vector: Iterable[float]) -> Point:
    x, y, z = vector
    length = math.hypot(x, y, z)
    return x / length, y / length, z / length


def primitive(file: Gltf, shape: Shape, smooth: bool = False) -> tuple[Json, list[Point]]:
    """Also gives its vertices' positions, in order. Without normals, a reader makes it flat."""
    numbers: dict[tuple[Point, Point], int] = {}
    indices = [numbers.setdefault((corner, face.color), len(numbers)) for face in shape for corner in face.corners]
    points = [point for point, _ in numbers]
    colors = [[round(channel**2.2 * 65535) for channel in (*color, 1)] for _, color in numbers]
    attributes = {"POSITION": file.bounded(points), "COLOR_0": file.accessor(colors, "H", normalized=True)}
    if smooth:
        meeting: dict[Point, list[Point]] = {}
        for face in shape:
            for corner in face.corners:
                meeting.setdefault(corner, []).append(across(face))
        attributes["NORMAL"] = file.accessor([unit(map(math.fsum, zip(*meeting[point]))) for point in points])
    return {"attributes": attributes, "indices": file.accessor(indices, "H")}, points


def mesh(file: Gltf, shape: Shape, smooth: bool = False, **material: object) -> int:
    made = primitive(file, shape, smooth)[0]
    if material:
        made["material"] = file.add("materials", **material)
    return file.add("meshes", primitives=[made])
