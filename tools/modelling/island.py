"""The land of scenes/gems, and what stands on it."""

import math
import random
from collections.abc import Callable

from modelling.creatures import GLOSSY
from modelling.gltf import Gltf, Track, turn
from modelling.shapes import Point, Shape, Triangle, ball, bent, centre, lathe, mesh, mix, painted, placed, rgb

RADIUS = 11


def jolted(point: Point, by: Point, seed: int = 0) -> Point:
    """By the same chance for the same point, so that corners which meet move together."""
    chance = random.Random(f"{seed} {[round(value, 4) + 0.0 for value in point]}")
    x, y, z = (value + chance.uniform(-reach, reach) for value, reach in zip(point, by))
    return x, y, z


def lump(sides: int, seed: int) -> Shape:
    return bent(ball("ffffff", sides, 0.5), lambda point: jolted(point, (0.11, 0.11, 0.11), seed))


def shaded(low: str, high: str, bottom: float, top: float) -> Callable[[Triangle], Point]:
    """From one colour up to another, and a little uneven."""
    chance = random.Random(low)
    span = top - bottom
    return lambda face: mix(rgb(low), rgb(high), (centre(face)[1] - bottom) / span + chance.uniform(-0.1, 0.1))


def height(x: float, z: float) -> float:
    hills = (-5.5, -4.5, 1.7, 3.6), (6, -3.5, 0.9, 3), (-3, 6, 0.5, 3)
    return sum(rise * math.exp(-(math.hypot(x - east, z - south) / wide) ** 2) for east, south, rise, wide in hills)


def land(radius: float, sides: int, rings: int, lift: Callable[[float, float], float]) -> Shape:
    depth = radius * 0.75 + 0.6
    profile = [(radius * out, -depth * down) for out, down in ((0, 1), (0.3, 0.8), (0.55, 0.62), (0.72, 0.38))]
    profile += [(radius * 0.93, -0.6 - depth * 0.14), (radius * 0.97, -0.55), (radius * 1.02, -0.4)]
    profile += [(radius * ring / rings, 0) for ring in range(rings, -1, -1)]

    def move(point: Point) -> Point:
        # Any more would fold the narrow triangles near the middle over one another.
        aside = min(math.hypot(point[0], point[2]) / sides * 1.6, 0.25)
        x, y, z = jolted(point, (aside, aside / 5 if point[1] > -0.6 else 0.4, aside))
        angle = math.atan2(x, z)
        coast = 1 + 0.05 * math.sin(3 * angle) + 0.035 * math.sin(5 * angle + 1)
        return x * coast, y + lift(x * coast, z * coast), z * coast

    whole = lathe(profile, sides, "ffffff", 0.5)
    grass, rock = shaded("5cb84e", "c4e05c", -0.6, 1.9), shaded("5a4a8c", "d99a72", -depth * 0.8, 0)
    is_grass = [centre(face)[1] > -0.5 for face in whole]
    faces = zip(bent(whole, move), is_grass)
    return [Triangle(face.corners, (grass if green else rock)(face)) for face, green in faces]


def plants(radius: float, count: int, lift: Callable[[float, float], float]) -> Shape:
    chance = random.Random(count)
    shape: Shape = []
    for number in range(count):
        reach, angle = radius * math.sqrt(chance.uniform(0.06, 0.8)), chance.uniform(0, math.tau)
        x, z = reach * math.sin(angle), reach * math.cos(angle)
        plant: Shape = []
        for blade in range(3):
            plant += placed(lathe([(0.05, -0.05), (0, 0.3)], 3, "7fd456"), lean=25, yaw=blade * 120)
        if number % 2:
            petals = chance.choice(["ffffff", "ffd9ec", "ffe36e", "ff8fa3"])
            plant += lathe([(0, 0.2), (0.12, 0.33), (0, 0.34)], 5, petals)
        shape += placed(plant, (x, lift(x, z), z), chance.uniform(0.7, 1.2), yaw=chance.uniform(0, 360))
    return shape


def island() -> Gltf:
    file = Gltf()
    file.node("ground", mesh=mesh(file, land(RADIUS, 44, 10, height)))
    file.node("plants", mesh=mesh(file, plants(RADIUS, 150, height)))
    return file


def islet() -> Gltf:
    file = Gltf()
    file.node("ground", mesh=mesh(file, land(1.7, 9, 2, lambda x, z: 0)))
    file.node("plants", mesh=mesh(file, plants(1.5, 6, lambda x, z: 0)))
    return file


def tree() -> Gltf:
    """Its crown is pale, for the scene to tint."""
    file = Gltf()
    trunk = file.node("trunk", mesh=mesh(file, lathe([(0.36, -0.3), (0.2, 0.35), (0.14, 1.8)], 6, "8a5a48", 0.5)))
    leaves: Shape = []
    for seed, (at, size) in enumerate([((0, 0.9, 0), 1.1), ((0.75, 0.35, 0.2), 0.72), ((-0.65, 0.4, -0.3), 0.78)]):
        leaves += placed(lump(8, seed), at, size)
    leaves = painted(leaves, shaded("c4b4cc", "ffffff", -0.3, 1.5))
    crown = file.node("crown", trunk, translation=[0, 1.5, 0], mesh=mesh(file, leaves))
    sway = [turn("z", 3 * math.sin(math.tau * key / 12)) for key in range(13)]
    file.animation("sway", (crown, "rotation", [key / 3 for key in range(13)], sway))
    return file


def geode() -> Gltf:
    file = Gltf()
    tracks: list[Track] = []
    crystal = lathe([(0.1, 0), (0.15, 0.5), (0, 0.75)], 5, "7af0ff")
    for piece in range(5):
        yaw = piece * 72
        stone = painted(lump(6, piece), shaded("6c6690", "b8b0cc", -1, 1))
        stone = placed(placed(stone, (0.3, 0.3, 0), (0.48, 0.55, 0.48)), yaw=yaw)
        node = file.node(f"stone_{piece}", mesh=mesh(file, stone))
        shard = placed(placed(crystal, (0.2, 0.5, 0), 1 + piece % 3 * 0.25, lean=-12 - piece * 7), yaw=yaw)
        glowing = mesh(file, shard, pbrMetallicRoughness=GLOSSY, emissiveFactor=[0.01, 0.08, 0.12])
        file.node(f"crystal_{piece}", node, mesh=glowing)
        x, z = math.cos(math.radians(yaw)), -math.sin(math.radians(yaw))
        steps = [key / 8 for key in range(9)]
        times = [step * 0.6 for step in steps]
        tracks.append((node, "translation", times, [(x * 2 * t, 4 * t * (1 - t), z * 2 * t) for t in steps]))
        tracks.append((node, "scale", times, [[1 - t * t] * 3 for t in steps]))
    file.animation("burst", *tracks)
    return file


def gem() -> Gltf:
    file = Gltf()
    facets = lathe([(0, -0.42), (0.36, 0.06), (0.22, 0.27), (0, 0.27)], 6, "ffffff", 0.5)
    chance = random.Random(2)
    facets = painted(facets, lambda face: mix(rgb("a8a8b8"), rgb("ffffff"), chance.random() + centre(face)[1] * 2))
    node = file.node("gem", mesh=mesh(file, facets, pbrMetallicRoughness=GLOSSY))
    times = [key / 4 for key in range(13)]
    file.animation(
        "float",
        (node, "rotation", times, [turn("y", key * 30) for key in range(13)]),
        (node, "translation", times, [(0, 0.1 * math.sin(math.tau * key / 12), 0) for key in range(13)]),
    )
    return file


def shrine() -> Gltf:
    file = Gltf()
    steps = [(1.9, -0.3), (1.85, 0.2), (1.4, 0.2), (1.35, 0.36), (0, 0.36)]
    file.node("steps", mesh=mesh(file, painted(lathe(steps, 8, "ffffff"), shaded("b9a8c4", "f3e6d8", 0, 0.4))))
    column = lathe([(0.42, 0.36), (0.24, 0.6), (0.2, 1.1), (0.5, 1.35), (0.5, 1.45), (0, 1.4)], 8, "f3e6d8")
    file.node("column", mesh=mesh(file, column))
    file.node("heart", translation=[0, 2.2, 0])
    return file


def cloud() -> Gltf:
    file = Gltf()
    shape: Shape = []
    for x, z, size in (0, 0, 1.5), (1.6, 0.3, 1.1), (-1.5, -0.2, 1.15), (2.7, 0, 0.7), (0.3, 1.2, 1):
        shape += placed(ball("ffffff", 12), (x, size * 0.6 - 0.75, z), (size, size * 0.75, size))
    file.node("cloud", mesh=mesh(file, shape, smooth=True))
    return file
