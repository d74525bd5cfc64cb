"""glTF files mean what the specification says. Each test writes its own."""

import io
import json
import struct
import textwrap
import unittest
from collections.abc import Callable
from typing import Any

from modelling.gltf import Gltf, Json, moved_by, turn
from PIL import Image  # type: ignore[import]
from programs import PLAYER, TOOL, ProgramTest

# A square that faces +z, from the top left anticlockwise.
CORNERS = [(-0.5, 0.5, 0), (-0.5, -0.5, 0), (0.5, -0.5, 0), (0.5, 0.5, 0)]
UVS = [(0, 0), (0, 1), (1, 1), (1, 0)]
RED, GREEN, BLUE, WHITE, BLACK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255), (0, 0, 0)
Colors = dict[tuple[float, float], tuple[int, int, int]]
NEAREST, CLAMP, MIRROR = 9728, 33071, 33648
SCENE = """
functions:
  near(a as vec3, b as vec3): return distance(a, b) < 0.0001
  hits(x, y): return view.cast(vec3(x, y, 9), vec3(0, 0, -1)).node == it
stage:
  - type: scene3d
    id: view
    ambient: white
    light_color: black
    children:
      - {type: camera3d, z: 50, fov: 0.119856}
      - {type: model, id: it, model: model.glb, PROPERTIES}
"""


def square(file: Gltf, material: int | None = None, targets: list[Json] | None = None, **attributes: int) -> int:
    primitive: Json = {"attributes": {"POSITION": file.bounded(CORNERS), **attributes}}
    primitive["indices"] = file.accessor([0, 1, 2, 0, 2, 3], "B")
    return file.add("meshes", primitives=[{**primitive, "material": material, "targets": targets}])


def plain(name: str = "part") -> Gltf:
    file = Gltf()
    file.node(name, mesh=square(file))
    return file


class ModelTest(ProgramTest):
    def play(self, file: Gltf, script: str, properties: str = "", *more: str) -> None:
        """The model is `it`, and a unit is 100 pixels."""
        file.write(self.folder / "model.glb")
        steps = "".join(f"\n  - {step}" for step in [*textwrap.dedent(script).strip().splitlines(), "print: done"])
        self.write("scene.yaml", SCENE.replace("PROPERTIES", properties), f"script:{steps}\n  - quit()\n")
        run = self.call(PLAYER, "scene.yaml", "--headless", *more)
        self.assertEqual((run.stderr, run.stdout), ("", "done\n"))

    def expect_colors(self, file: Gltf, colors: Colors, script: str = "", properties: str = "") -> None:
        self.play(file, script, properties, "--screenshot", "shot.png")
        with Image.open(self.folder / "shot.png") as shot:
            for (x, y), wanted in colors.items():
                seen = shot.getpixel((round(400 + x * 100), round(300 - y * 100)))
                self.assertLessEqual(max(abs(a - b) for a, b in zip(seen, wanted)), 3, f"{seen} at {x}, {y}")


class Geometry(ModelTest):
    def test_parts_lie_in_their_parents(self) -> None:
        file = Gltf()
        arm = file.node("arm", translation=[1, 0, 0], rotation=turn("z", 90), scale=[2, 2, 2])
        file.node("hand", arm, matrix=moved_by([1, 0, 0]), mesh=square(file))
        file.add("nodes", name="of no scene", mesh=0)
        script = """
            expect: it.find('hand').parent == it.find('arm') and not it.find('of no scene')
            expect: near(it.find('arm').rotation, vec3(0, 0, 90deg)) and it.find('hand').x == 1
            expect: near(it.bounds().min, vec3(0, 1, 0)) and near(it.bounds().max, vec3(2, 3, 0))
            expect: hits(1, 2) and not hits(0, 0)
            expect: view.cast(vec3(1, 2, 9), vec3(0, 0, -1)).part == it.find('hand')
        """
        self.play(file, script)

    def test_every_rotation_survives_as_angles(self) -> None:
        file = plain()
        turns = {"a": [0.5, 0.5, 0.5, 0.5], "b": [0.5, 0.5, -0.5, 0.5], "c": turn("y", 180), "d": turn("x", -90)}
        turns["e"] = turn("x", 150)
        for name, rotation in turns.items():
            file.node(name, rotation=rotation)
        script = """
            expect: near(it.find('a').to_scene(vec3(1, 2, 3)), vec3(3, 1, 2))
            expect: near(it.find('b').to_scene(vec3(1, 2, 3)), vec3(2, -3, -1))
            expect: near(it.find('c').to_scene(vec3(1, 2, 3)), vec3(-1, 2, -3))
            expect: near(it.find('d').to_scene(vec3(1, 2, 3)), vec3(1, 3, -2))
            expect: near(it.find('e').rotation, vec3(150deg, 0, 0))
        """
        self.play(file, script)

    def test_strips_fans_and_packed_numbers(self) -> None:
        file = Gltf()
        strip = file.bounded([CORNERS[i] for i in (0, 1, 3, 2)])
        gappy = file.view(b"".join(struct.pack("<3bx", *(int(254 * v) for v in p)) for p in CORNERS), byteStride=4)
        fan = file.add("accessors", bufferView=gappy, componentType=5120, normalized=True, count=4, type="VEC3")
        sparse = {
            "count": 2,
            "indices": {"bufferView": file.view(bytes([1, 2])), "componentType": 5121},
            "values": {"bufferView": file.view(struct.pack("<6f", 1, 0, 0, 0, 1, 0))},
        }
        zeros = file.add("accessors", componentType=5126, count=3, type="VEC3", sparse=sparse)
        for x, positions, mode in (-2, strip, 5), (0, fan, 6), (2, zeros, 4), (4, strip, 1):
            mesh = file.add("meshes", primitives=[{"attributes": {"POSITION": positions}, "mode": mode}])
            file.node("part", translation=[x, 0, 0], mesh=mesh)
        script = """
            expect: hits(-2.4, 0.4) and hits(-1.6, -0.4) and hits(-0.9, -0.9) and hits(0.9, 0.9)
            expect: hits(2.4, 0.4) and not hits(2.6, 0.6) and not hits(4, 0)
        """
        self.play(file, script)

    def test_text_as_exporters_write_it(self) -> None:
        file = plain()
        file.json["buffers"] = [{"uri": "my%20data.bin", "byteLength": float(len(file.data))}]
        file.json["extensionsUsed"] = ["EXT_unknown"]
        file.json["nodes"][0] |= {"mesh": 0.0, "extensions": {"EXT_unknown": {"mesh": "anything"}}}
        (self.folder / "my data.bin").write_bytes(file.data)
        (self.folder / "text.gltf").write_text(json.dumps(file.json, indent=1), encoding="utf-8-sig", newline="\r\n")
        self.play(plain("other"), "it.model = 'text.gltf'\nexpect: it.find('part') and hits(0, 0)")


class Animation(ModelTest):
    def test_each_interpolation(self) -> None:
        file = plain()
        ends = [(0, 0, 0), (4, 0, 0)]
        spline = [(9, 9, 9), ends[0], (0, 1, 0), (0, 0, 1), ends[1], (9, 9, 9)]
        file.animation(
            "go",
            (file.node("linear"), "translation", [1, 3], ends),
            (file.node("step"), "scale", [1, 3], ends, "STEP"),
            (file.node("cubic"), "translation", [1, 3], spline, "CUBICSPLINE"),
            (file.node("short way"), "rotation", [1, 3], [turn("y", 0), [-part for part in turn("y", 160)]]),
        )
        script = """
            wait: 0.5
            expect: it.find('linear').x == 0
            wait: 1
            expect: near(it.find('linear').position, vec3(1, 0, 0)) and it.find('step').scale_x == 0
            expect: near(it.find('cubic').position, vec3(0.625, 0.28125, -0.09375))
            expect: near(it.find('short way').rotation, vec3(0, 40deg, 0))
            {await: complete, from: it}
            expect: tick == 180 and it.find('step').scale_x == 4 and it.animation_time == 3
        """
        self.play(file, script, "animation: go, looping: false")

    def two_ways(self) -> Gltf:
        file = plain()
        file.animation("east", (0, "translation", [0, 1], [(0, 0, 0), (1, 0, 0)]))
        file.animation("", (0, "scale", [0], [(3, 3, 3)]))
        return file

    def test_loops_speeds_and_jumps(self) -> None:
        script = """
            let part = it.find('part')
            {repeat: 3, do: {await: complete, from: it}}
            expect: tick == 180 and part.x == 0
            it.animation_speed = -2
            wait: 0.1
            expect: near(part.position, vec3(0.8, 0, 0))
            {await: complete, from: it}
            expect: tick == 210
            it.animation_speed = 0
            it.animation_time = 0.25
            expect: part.x == 0.25
            wait: 1
            expect: part.x == 0.25
        """
        self.play(self.two_ways(), script, "animation: east")

    def test_cross_fades_may_overlap_and_end_at_rest(self) -> None:
        script = """
            let part = it.find('part')
            wait: 0.5
            it.animation = '1'
            expect: near(part.position, vec3(0.5, 0, 0)) and part.scale_x == 1
            wait: 0.2
            expect: near(part.position, vec3(0.35, 0, 0)) and near(part.scale, 2)
            it.animation = ''
            wait: 0.1
            expect: near(part.position, vec3(0.15, 0, 0)) and near(part.scale, 2.125)
            wait: 0.3
            expect: part.x == 0 and part.scale_x == 1
            part.x = 7
            wait: 0.1
            expect: part.x == 7
        """
        self.play(self.two_ways(), script, "animation: east, cross_fade: 0.4")

    def test_a_morph_is_measured_picked_and_drawn(self) -> None:
        file = Gltf()
        targets = [{"POSITION": file.bounded([move] * 4)} for move in ((2, 0, 0), (0, 2, 0))]
        file.node("part", mesh=square(file, targets=targets), weights=[0, 1])
        file.animation("go", (0, "weights", [0, 1], [0, 0, 2, -1]))
        script = """
            expect: hits(0, 2) and near(it.bounds().center, vec3(0, 2, 0))
            it.animation = 'go'
            wait: 0.5
            expect: hits(2, -1) and not hits(0, 0) and near(it.bounds().center, vec3(2, -1, 0))
        """
        self.expect_colors(file, {(2, -1): WHITE, (0, 0): BLACK, (0, 2): BLACK}, script)

    def test_a_skin_follows_its_joints_and_not_its_node(self) -> None:
        file = Gltf()
        root = file.node("root")
        tip = file.node("tip", root, translation=[0, 1, 0])
        binds = file.accessor([moved_by([0, -1, 0]), moved_by([0, 0, 0])])
        skin = file.add("skins", joints=[tip, root], inverseBindMatrices=binds)
        shares = [(255, 0, 0, 0), (0, 255, 0, 0), (0, 255, 0, 0), (255, 0, 0, 0)]
        joints, weights = file.accessor([(0, 1, 0, 0)] * 4, "B"), file.accessor(shares, "B", normalized=True)
        mesh = square(file, JOINTS_0=joints, WEIGHTS_0=weights)
        file.node("skin", mesh=mesh, skin=skin, translation=[50, 0, 0])
        file.animation("go", (tip, "translation", [0], [(0, 3, 0)]))
        script = """
            expect: near(it.bounds().min, vec3(-0.5, -0.5, 0)) and near(it.bounds().max, vec3(0.5, 2.5, 0))
            expect: hits(0, 2.4) and not hits(0, 2.6)
            it.find('root').x = 2
            it.scale_x = -1
            expect: hits(-2, 2.4) and not hits(0, 0)
        """
        self.expect_colors(file, {(-2, 2.4): WHITE, (-2, 2.6): BLACK, (0, 0): BLACK}, script, "animation: go")


class Materials(ModelTest):
    def setUp(self) -> None:
        super().setUp()
        self.file = Gltf()

    def texture(self, *texels: tuple[int, ...], **sampler: int) -> int:
        """Two texels wide."""
        image = Image.new("RGBA", (2, len(texels) // 2))
        image.putdata(texels)
        image.save(png := io.BytesIO(), "PNG")
        source = self.file.add("images", bufferView=self.file.view(png.getvalue()), mimeType="image/png")
        return self.file.add("textures", source=source, sampler=self.file.add("samplers", magFilter=NEAREST, **sampler))

    def tile(self, x: float, y: float, surface: Json, node: Json | None = None, **material: Any) -> None:
        uvs = {"TEXCOORD_0": self.file.accessor(UVS), "TEXCOORD_1": self.file.accessor([(0.9, 0.9)] * 4)}
        mesh = square(self.file, self.file.add("materials", pbrMetallicRoughness=surface, **material), None, **uvs)
        self.file.node("tile", translation=[x, y, 0], mesh=mesh, **node or {})

    def test_colours_alpha_and_sides(self) -> None:
        half = {"baseColorFactor": [1, 0, 0, 0.4]}
        self.tile(-3, 2, {"baseColorFactor": [0.2159, 0, 1, 1]})
        self.tile(-1, 2, half)
        self.tile(1, 2, half, alphaMode="BLEND")
        self.tile(3, 2, half, alphaMode="MASK")
        self.tile(-3, 0, half, alphaMode="MASK", alphaCutoff=0.3)
        self.tile(-1, 0, {}, {"rotation": turn("y", 180)})
        self.tile(1, 0, {}, {"rotation": turn("y", 180)}, doubleSided=True)
        self.tile(3, 0, {}, {"scale": [-1, 1, 1]})
        self.tile(-3, -2, {"baseColorFactor": [0, 0, 0, 1]}, emissiveFactor=[0, 1, 0])
        mesh = square(self.file, COLOR_0=self.file.accessor([(0, 0.2159, 1)] * 4))
        self.file.node("painted", translation=[-1, -2, 0], mesh=mesh)
        colors = [(128, 0, 255), RED, (102, 0, 0), BLACK, RED, BLACK, WHITE, WHITE, GREEN, (0, 128, 255)]
        self.expect_colors(self.file, dict(zip([(x, y) for y in (2, 0, -2) for x in (-3, -1, 1, 3)], colors)))

    def test_textures_samplers_and_transforms(self) -> None:
        def shown(transform: Json, **sampler: int) -> Json:
            index = self.texture(RED, GREEN, BLUE, WHITE, **sampler)
            return {"baseColorTexture": {"index": index, "extensions": {"KHR_texture_transform": transform}}}

        self.tile(-3, 2, shown({}))
        self.tile(-1, 2, shown({"offset": [1, 0]}))
        self.tile(1, 2, shown({"offset": [1, 0]}, wrapS=CLAMP))
        self.tile(3, 2, shown({"offset": [0, 1]}, wrapT=MIRROR))
        self.tile(-3, 0, shown({"rotation": 1.5708}))
        self.tile(-1, 0, shown({"texCoord": 1}))
        holed = {"baseColorTexture": {"index": self.texture((255, 0, 0, 0), GREEN)}}
        self.tile(1, 0, holed)
        self.tile(3, 0, holed, alphaMode="MASK")
        glow = {"index": self.texture(BLUE, GREEN)}
        self.tile(-3, -2, {"baseColorFactor": [0, 0, 0, 1]}, emissiveFactor=[1, 1, 1], emissiveTexture=glow)
        top_lefts = [(x - 0.25, y + 0.25) for y in (2, 0, -2) for x in (-3, -1, 1, 3)]
        colors = dict(zip(top_lefts, [RED, RED, GREEN, BLUE, BLUE, WHITE, RED, BLACK, BLUE]))
        self.expect_colors(self.file, colors | {(-2.75, 2.25): GREEN, (-3.25, 1.75): BLUE, (3.25, 0): GREEN})

    def test_unlit_and_tints(self) -> None:
        self.tile(-1, 0, {}, extensions={"KHR_materials_unlit": {}})
        self.tile(1, 0, {})
        script = "view.ambient = 'black'\n(it.find('tile') as model_part).color = 'yellow'"
        self.expect_colors(self.file, {(-1, 0): (0, 128, 0), (1, 0): BLACK}, script, "color: cyan, alpha: 0.5")


class Mistakes(ModelTest):
    def expect_refusal(self, name: str, *words: str) -> None:
        self.write("scene.yaml", f"\nassets: {{it: {name}}}\n")
        run = self.call(TOOL, "check", "scene.yaml")
        self.assertEqual(run.returncode, 2)
        for word in "scene.yaml:2:", name, "[bad-asset]", *words:
            self.assertIn(word, run.stderr)

    def test_faults_in_the_json(self) -> None:
        faults: dict[str, Callable[[Json], object]] = {
            "requires the extension KHR_draco_mesh_compression": lambda file: file.update(
                extensionsRequired=["KHR_texture_transform", "KHR_draco_mesh_compression"]
            ),
            "export it as 2.0": lambda file: file["asset"].update(version="1.0"),
            "'mesh' names meshes[7]": lambda file: file["nodes"][0].update(mesh=7),
            "'scale' must be a list of 3 numbers": lambda file: file["nodes"][0].update(scale=[1]),
            "nodes[0] is its own ancestor": lambda file: file["nodes"][0].update(children=[0]),
            "accessors[0] reaches past the end": lambda file: file["accessors"][0].update(count=5),
            "holds the index 3, and there are only 3": lambda file: file["accessors"][0].update(count=3),
            "bytes of one asset": lambda file: file["accessors"][1].update(count=2_000_000_000),
            "no triangles": lambda file: file["nodes"][0].update(mesh=None),
        }
        for words, spoil in faults.items():
            with self.subTest(words):
                file = plain()
                spoil(file.json)
                file.write(self.folder / "bad.gltf")
                self.expect_refusal("bad.gltf", words)

    def test_files_that_are_missing_or_cut_short(self) -> None:
        file = Gltf()
        texture = file.add("textures", source=file.add("images", uri="skin.png"))
        material = file.add("materials", pbrMetallicRoughness={"baseColorTexture": {"index": texture}})
        file.node("part", mesh=square(file, material))
        file.write(path := self.folder / "bad.glb")
        self.expect_refusal("bad.glb", "skin.png", "no such file")
        path.write_bytes(path.read_bytes()[:-9])
        self.expect_refusal("bad.glb", "cut short")


if __name__ == "__main__":
    unittest.main()
