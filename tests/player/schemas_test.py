"""The JSON Schemas and the reference are fresh, pass what the engine passes, and tell the truth."""

import json
import re
import unittest
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from jsonschema import Draft7Validator  # type: ignore[import]
from manual_test import PAGES, ROOT, examples
from programs import PLAYER, TOOL, ProgramTest
from ruamel.yaml import YAML

SCHEMAS = {kind: json.loads((ROOT / f"schemas/{kind}.schema.json").read_bytes()) for kind in ("scene", "replay")}
DEFINITIONS = SCHEMAS["scene"]["definitions"]
# No one value does what leaving these out does, so their descriptions say what happens.
WITHOUT_A_CONSTANT = """
    save_id slide_to frame color slope id body glsl size width height anchor hitbox color_to fps start_size end_size
    end_color end_alpha tile_size look_at camera antialias segments owner into bus during
""".split()
# What these cannot do without.
NEEDS: dict[str, dict[str, Any]] = {
    "shader": {"glsl": "vec4 filterPixel(vec2 uv) { return vec4(1.0); }"},
    "mask": {"node": "${other}"},
    "displace": {"node": "${other}"},
}


def as_json(value: Any) -> Any:
    if isinstance(value, dict):
        return {str(key): as_json(item) for key, item in value.items()}
    return [as_json(item) for item in value] if isinstance(value, list) else value


def faults(source: str | bytes, name: str = "") -> list[str]:
    validator = Draft7Validator(SCHEMAS["replay" if ".replay." in name else "scene"])
    document = as_json(YAML(typ="safe").load(source))
    return [f"{list(error.absolute_path)}: {error.message[:200]}" for error in validator.iter_errors(document)]


def described(schema: Any) -> Iterator[tuple[str, Any]]:
    """Every key that an editor offers."""
    if isinstance(schema, list):
        for item in schema:
            yield from described(item)
    elif isinstance(schema, dict):
        yield from schema.get("properties", {}).items()
        yield from described([item for key, item in schema.items() if key not in ("if", "properties")])


class Schemas(ProgramTest):
    def test_they_and_the_reference_are_fresh(self) -> None:
        command = ["schema", "-o", "schemas", "--reference", "docs/reference.md"]
        (self.folder / "docs").mkdir()
        self.assertEqual(self.call(TOOL, *command).returncode, 0)
        for name in "schemas/scene.schema.json", "schemas/replay.schema.json", "docs/reference.md":
            fresh = (self.folder / name).read_bytes() == (ROOT / name).read_bytes()
            self.assertTrue(fresh, f"{name} is stale. Run: build/phame {' '.join(command)}")

    def test_they_are_printed_without_a_folder(self) -> None:
        self.assertEqual(json.loads(self.call(TOOL, "schema").stdout), SCHEMAS["scene"])
        self.assertEqual(json.loads(self.call(TOOL, "schema", "replay").stdout), SCHEMAS["replay"])

    def test_they_are_valid(self) -> None:
        for schema in SCHEMAS.values():
            Draft7Validator.check_schema(schema)

    def test_every_example_game_passes(self) -> None:
        files = sorted(ROOT.glob("scenes/**/*.yaml"))
        self.assertTrue(files)
        for file in files:
            with self.subTest(str(file.relative_to(ROOT))):
                self.assertEqual(faults(file.read_text(encoding="utf-8"), file.name), [])

    def test_every_language_case_that_loads_passes(self) -> None:
        files = sorted(ROOT.glob("tests/language/**/[!_]*.yaml"))
        self.assertTrue(files)
        for file in files:
            source = file.read_bytes()
            # Those in yaml/ try the corners of YAML, on which parsers differ.
            if b"# status: 2" not in source and file.parent.name != "yaml":
                with self.subTest(str(file.relative_to(ROOT))):
                    self.assertEqual(faults(source, file.name), [])

    def test_every_example_of_the_manual_passes(self) -> None:
        for page in PAGES:
            for example in examples(page.read_text(encoding="utf-8")) if page.name != "tutorial.md" else ():
                with self.subTest(f"{page.name}:{example.line}"):
                    self.assertEqual(faults(example.source, example.file), [])

    def test_a_new_game_passes(self) -> None:
        self.call(TOOL, "new", "game")
        for file in self.folder / "game/main.yaml", self.folder / "game/replays/catch.replay.yaml":
            self.assertEqual(faults(file.read_text(encoding="utf-8"), file.name), [])

    def test_unusual_ways_of_writing_pass(self) -> None:
        for source in (
            "stage: [{type: text, text: null, size: {x: 1, y: 2}, blend: '${mode}'}]",
            "stage: [{type: Ship, speed: {top: 1}, position: [1, 2, 3]}]",
            "filters: [{type: color_matrix, greyscale: true}]",
            "input: {first: [1, '2']}",
            "stage: [{id: \u00e9, color: Red}, {color: '#F80A'}, {color: {a: 0.5}, hitbox: {width: 1}}]",
            "events: {died: }",
            "prefabs: {Ball: {type: mesh}, Bunch: {type: Ball, children: [{type: mesh}]}}",
        ):
            with self.subTest(source):
                self.assertEqual(faults(source), [])

    def test_mistakes_do_not(self) -> None:
        for source, word in (
            ("stages: []", "stages"),
            ("window: {scale: fill}", "fill"),
            ("input: {jump: spacebar}", "spacebar"),
            ("stage: [{type: qaud}]", "qaud"),
            ("stage: [{type: quad, radius: 3}]", "radius"),
            ("stage: [{radius: 3}]", "radius"),
            ("stage: [{position: [1, 2, 3]}]", "[1, 2, 3]"),
            ("stage: [{children: [{type: blur}]}]", "blur"),
            ("prefabs: {A: {type: B, script: {wiat: 1}}}", "wiat"),
            ("filters: [{type: blur, strength: 1}]", "strength"),
            ("script: {loop: [{tween: {x: 1}}]}", "'in'"),
            ("script: {tween: {x: 1}, in: 1, ease: bouncy}", "bouncy"),
            ("script: {wait: 1, as: n}", "'as'"),
            ("script: [wait 1]", "wait 1"),
            ("script: [{then: []}]", "then"),
            ("script: [{}]", "{}"),
            ("script: {spawn: rock}", "rock"),
            ("prefabs: {rock: {}}", "rock"),
            ("records: {wave: {}}", "wave"),
            ("vars:", "None"),
            ("stage: {type: quad}", "array"),
            ("stage: [{id: my-ship}]", "my-ship"),
            ("stage: [{color: rde}]", "rde"),
            ("stage: [{color: '#f8'}]", "#f8"),
            ("stage: [{color: 3}]", "3"),
            ("stage: [{size: {width: 3}}]", "width"),
            ("stage: [{type: mesh}]", "mesh"),
            ("stage: [{type: scene3d, children: [{type: quad}]}]", "quad"),
            ("stage: [{type: scene3d, children: [{type: mesh, children: [{x: 1}]}]}]", "'type'"),
        ):
            with self.subTest(source):
                self.assertIn(word, " ".join(faults(source)))

    def test_everything_has_a_description_and_a_default(self) -> None:
        verbs = DEFINITIONS["steps"]["allOf"][-1]["then"]["properties"]
        required = set(re.findall(r'"(\w+)"', " ".join(re.findall(r'"required": (\[.*?\])', json.dumps(SCHEMAS)))))
        for kind, schema in SCHEMAS.items():
            # What a value of unknown type is set or tweened to has no default.
            typed: dict[str, Any] = {**schema, "definitions": {**schema["definitions"], "settings": {}}}
            for name, entry in described(typed):
                with self.subTest(f"{kind}: {name}"):
                    self.assertRegex(entry["description"], r"\w.*\.$")
                    if name in WITHOUT_A_CONSTANT:
                        self.assertTrue("default" in entry or "default" in entry["description"], entry)
                    elif name not in (*verbs, *required, "as", "index"):
                        self.assertIn("default", entry)

    def test_every_default_passes(self) -> None:
        for schema in SCHEMAS.values():
            validator = Draft7Validator(schema)
            for name, entry in described(schema):
                if "default" in entry:
                    self.assertEqual(list(validator.descend(entry["default"], entry)), [], name)

    def expect_defaults(self, scene: str, bare: dict[str, Any], entries: dict[str, Any]) -> None:
        """The mapping that stands for the `@` does the same with every default written out."""
        defaults = {
            name: entry["default"]
            for name, entry in entries.items()
            if "default" in entry and not entry["description"].startswith("Part of")
        }
        if "glsl" not in bare:
            defaults.pop("uniforms", None)
        states = []
        for mapping in bare, defaults | bare:
            # In quotes these would be text.
            written = re.sub('"(none|self)"', r"\1", json.dumps(mapping))
            self.write("main.yaml", "\n" + scene.replace("@", written))
            run = self.call(PLAYER, ".", "--headless", "--ticks", "3", "--stats")
            self.assertEqual(run.returncode, 0, run.stderr)
            states.append(json.loads(run.stdout)["state_hash"])
        self.assertEqual(*states)

    def test_the_defaults_of_nodes_and_filters_are_those_of_the_engine(self) -> None:
        for name, own in DEFINITIONS.items():
            if not name.startswith("type_"):
                continue
            family = Path(own["allOf"][0]["$ref"]).name
            bare = {"type": name.removeprefix("type_")} | NEEDS.get(name.removeprefix("type_"), {})
            scene = "filters: [@]\nstage: [{id: other}]" if family == "every_filter" else "stage: [@]"
            if family == "every_3D_node":
                scene = "stage: [{type: scene3d, children: [@]}]"
            if bare["type"] in ("hinge", "distance_joint"):
                scene = "stage: [{type: quad, size: 10, body: {}, children: [@]}]"
            with self.subTest(name):
                self.expect_defaults(scene, bare, DEFINITIONS[family]["properties"] | own["properties"])

    def test_the_other_defaults_are_too(self) -> None:
        options = {step["if"]["required"][0]: step["then"] for step in DEFINITIONS["steps"]["allOf"][:-1]}
        cases: list[tuple[str, dict[str, Any], Any]] = [
            ("window: @\nstage: [{x: stage.width, y: stage.height, spin: 1}]", {}, DEFINITIONS["window"]),
            ("stage: [{type: quad, size: 10, spin: 1, body: @}]", {}, DEFINITIONS["body"]["anyOf"][0]),
            ("stage: [{type: tilemap, rows: a, legend: {a: @}}]", {}, DEFINITIONS["tile"]),
            ("assets: {a: @}\nscript: {play: a}", {"tone": 99}, DEFINITIONS["asset"]["anyOf"][1]),
            ("assets: {a: {tone: 99}}\nscript: @", {"play": "a"}, options["play"]),
            ("stage: [{script: {race: [@, {wait: 0}]}}]", {"tween": {"x": 9}, "in": 1}, options["tween"]),
            ("prefabs: {A: {}}\nscript: @", {"spawn": "A"}, options["spawn"]),
        ]
        for scene, bare, schema in cases:
            with self.subTest(scene):
                self.expect_defaults(scene, bare, schema["properties"])


if __name__ == "__main__":
    unittest.main()
