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


def as_json(value: Any) -> Any:
    if isinstance(value, dict):
        return {str(key): as_json(item) for key, item in value.items()}
    return [as_json(item) for item in value] if isinstance(value, list) else value


def faults(source: str, name: str = "") -> list[str]:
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
            ("stage: [{position: [1, 2, 3]}]", "too long"),
            ("stage: [{children: [{type: blur}]}]", "blur"),
            ("prefabs: {A: {type: B, script: {wiat: 1}}}", "wiat"),
            ("filters: [{type: blur, strength: 1}]", "strength"),
            ("script: {loop: [{tween: {x: 1}}]}", "'in'"),
            ("script: {tween: {x: 1}, in: 1, ease: bouncy}", "bouncy"),
            ("script: {wait: 1, as: n}", "'as'"),
        ):
            with self.subTest(source):
                self.assertIn(word, " ".join(faults(source)))

    def test_everything_has_a_description_and_a_default(self) -> None:
        verbs = DEFINITIONS["steps"]["properties"]
        required = set(re.findall(r'"(\w+)"', " ".join(re.findall(r'"required": (\[.*?\])', json.dumps(SCHEMAS)))))
        for kind, schema in SCHEMAS.items():
            # What a value of unknown type is set or tweened to has no default.
            typed: dict[str, Any] = {**schema, "definitions": {**schema["definitions"], "settings": {}}}
            for name, entry in described(typed):
                with self.subTest(f"{kind}: {name}"):
                    self.assertRegex(entry["description"], r"\w.*\.$")
                    if name not in (*verbs, *required, "as", "index"):
                        self.assertTrue("default" in entry or "default" in entry["description"], entry)

    def test_the_defaults_are_those_of_the_engine(self) -> None:
        def state(node: dict[str, Any], is_3d: bool) -> str:
            stage: list[dict[str, Any]] = [{"type": "scene3d", "children": [node]}] if is_3d else [node]
            if node["type"] in ("hinge", "distance_joint"):
                stage = [{"type": "quad", "size": 10, "body": {}, "children": [node]}]
            self.write("main.yaml", f"\nstage: {json.dumps(stage)}")
            run = self.call(PLAYER, ".", "--headless", "--ticks", "0", "--stats")
            self.assertEqual(run.returncode, 0, run.stderr)
            return str(json.loads(run.stdout)["state_hash"])

        for choice in DEFINITIONS["node_mapping"]["properties"]["type"]["anyOf"][:-1]:
            own = DEFINITIONS[f"type_{choice['const']}"]
            family = Path(own["allOf"][0]["$ref"]).name
            entries = {**DEFINITIONS[family]["properties"], **own["properties"]}
            given = {
                name: entry["default"]
                for name, entry in entries.items()
                # JSON would put `none` in quotes, which makes it a name.
                if entry.get("default", "none") != "none" and not entry["description"].startswith("Part of")
            }
            with self.subTest(choice["const"]):
                bare = {"type": choice["const"]}
                self.assertEqual(state(bare | given, "3d" in family), state(bare, "3d" in family))


if __name__ == "__main__":
    unittest.main()
