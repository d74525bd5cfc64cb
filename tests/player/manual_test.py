"""The manual's examples work, and it names all that the engine's tables hold.

A YAML block that begins `phame: 1` is a whole file. A comment on that line names it, for other examples of its page to
use. If the next block is marked `text`, it is what the example prints.
"""

import re
import shutil
import unittest
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from programs import PLAYER, TOOL, ProgramTest

ROOT = Path(__file__).parents[2]
PAGES = sorted([*ROOT.glob("README.md"), *ROOT.glob("docs/*.md")])
# It stands in for every picture that an example names.
PICTURE = ROOT / "scenes/bench/sprite.png"
TICKS = 600
SHARED_TABLES = {"common": "Every node", "filter": "Every filter", "layout": "Every row, column and panel",
                 "widget": "Every widget"}
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


@dataclass
class Example:
    line: int
    file: str
    source: str
    output: str | None


def examples(page: str) -> Iterator[Example]:
    blocks = list(BLOCK.finditer(page))
    for block, following in zip(blocks, [*blocks[1:], None]):
        if opening := re.match(r"phame: 1\b(?: +# (\S+\.yaml)$)?", block[2], re.MULTILINE):
            line = page.count("\n", 0, block.start()) + 1
            output = following[2] if following and following[1] == "text" else None
            yield Example(line, opening[1] or f"line-{line}.yaml", block[2], output)


def manual(*names: str) -> str:
    """Pages without their examples, which explain nothing by themselves."""
    return "".join(BLOCK.sub("", (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8")) for name in names)


def section(page: str, heading: str) -> str:
    return page.partition(f"# {heading}\n")[2].partition("\n#")[0]


def code_in(text: str, pattern: str = r"[\w-]+") -> set[str]:
    return {word for span in re.findall(r"`([^`]+)`", text) for word in re.findall(pattern, span)}


def first_cells(text: str) -> str:
    return " ".join(re.findall(r"^\|([^|]*)", text, re.MULTILINE))


def in_header(path: str, pattern: str) -> list[re.Match[str]]:
    found = list(re.finditer(pattern, (ROOT / "engine" / path).read_text(encoding="utf-8"), re.DOTALL))
    assert found, f"nothing in {path} matches {pattern}: has the table changed its shape?"
    return found


def names_in(path: str, pattern: str) -> list[str]:
    return [match[1] for match in in_header(path, pattern)]


def quoted(text: str) -> list[str]:
    return re.findall(r'"(\w+)"', text)


def number(literal: str) -> int:
    """A C++ constant such as 1'000 or 16U << 20U."""
    value, _, shift = re.sub("['U]", "", literal).partition("<<")
    return int(value) << int(shift or 0)


class Examples(ProgramTest):
    def test_they_pass_the_check_and_print_what_they_say(self) -> None:
        checked = 0
        for page in PAGES:
            found = list(examples(page.read_text(encoding="utf-8")))
            folder = self.folder / page.stem
            for example in found:
                self.lay_out(example, folder)
            for example in found:
                with self.subTest(f"{page.name}:{example.line}"):
                    self.try_out(example, str(folder / example.file))
            checked += len(found)
        self.assertGreater(checked, 0)

    def lay_out(self, example: Example, folder: Path) -> None:
        file = folder / example.file
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(example.source, encoding="utf-8")
        for name in re.findall(r"\w[\w/-]*\.png", example.source):
            (file.parent / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(PICTURE, file.parent / name)
        if "art/sprout.glb" in example.source:
            shutil.copytree(ROOT / "scenes/gems/art", file.parent / "art", dirs_exist_ok=True)

    def try_out(self, example: Example, file: str) -> None:
        check = self.call(TOOL, "check", file)
        self.assertEqual(check.returncode, 0, check.stderr)
        run = self.call(PLAYER, file, "--headless", "--ticks", str(TICKS))
        self.assertEqual(run.returncode, 0, run.stderr)
        if example.output is not None:
            self.assertEqual(run.stdout, example.output)


class Coverage(unittest.TestCase):
    def expect_all(self, wanted: Iterable[str], documented: set[str]) -> None:
        self.assertEqual(sorted(set(wanted) - documented), [], "these are missing from the manual")

    def test_types_of_node(self) -> None:
        kinds = names_in("schema/node_types.hpp", r'\{"(\w+)", (?:\{\}|\w+_properties),')
        self.expect_all(kinds, set(re.findall(r"^### (\w+)$", manual("nodes", "filters", "3d", "models", "ui", "bodies"), re.MULTILINE)))

    def test_properties(self) -> None:
        for table in in_header("schema/node_types.hpp", r"(\w+)_properties = std::to_array<Property>\((.*?)\n\}\);"):
            with self.subTest(table[1]):
                rows = section(manual("nodes", "filters", "3d", "models", "ui", "bodies"), SHARED_TABLES.get(table[1], table[1]))
                self.expect_all(quoted(table[2]), code_in(first_cells(rows)))

    def test_built_in_functions(self) -> None:
        calls = code_in(manual("values", "steps", "nodes", "input", "3d", "models", "ui", "bodies"), r"(\w+)\(")
        self.expect_all(names_in("schema/builtins.hpp", r'"(\w+)\('), calls)

    def test_built_in_values(self) -> None:
        rows = first_cells(manual("values", "time", "input"))
        self.expect_all(names_in("schema/engine_globals.hpp", r'\{"(\w+)", Type'), code_in(rows))

    def test_built_in_events(self) -> None:
        events = names_in("schema/builtin_events.hpp", r'\{"(\w+)", Type')
        self.expect_all(events, code_in(first_cells(manual("saves", "input", "nodes", "ui", "bodies"))))

    def test_verbs_and_their_options(self) -> None:
        rows = dict(re.findall(r"^\| `(\w+): [^|]*\|([^|]*)\|", manual("steps", "input"), re.MULTILINE))
        for verb in in_header("schema/verbs.hpp", r'X\(\w+, "(\w+)", \d+,([^)]*)\)'):
            with self.subTest(verb[1]):
                self.expect_all([verb[1]], set(rows))
                self.assertEqual(code_in(rows[verb[1]]), set(quoted(verb[2])))

    def test_words(self) -> None:
        documented = code_in(manual("scenes", "steps", "nodes", "filters", "3d", "models", "ui", "bodies"))
        for path in "schema/type.hpp", "schema/window_settings.hpp":
            for table in names_in(path, r"_names = std::to_array<std::string_view>\((.*?)\);"):
                # The manual gives each ease's curve once.
                self.expect_all((re.sub("^(in_)?(out_)?", "", word) for word in quoted(table)), documented)

    def test_window_settings(self) -> None:
        (fields,) = names_in("schema/window_settings.hpp", r"struct WindowSettings \{(.*?)\n\};")
        rows = first_cells(section(manual("scenes"), "The window"))
        self.expect_all(re.findall(r"^  [\w:]+ (\w+)", fields, re.MULTILINE), code_in(rows))

    def test_keys_and_buttons(self) -> None:
        buttons = names_in("schema/buttons.hpp", r'[{(]"(\w+)"')
        self.assertEqual(code_in(section(manual("input"), "Keys and buttons")), set(buttons))

    def test_error_names(self) -> None:
        kinds = {name.replace("_", "-") for name in names_in("base/error_kind.hpp", r"\bX\((\w+)\)")}
        self.assertEqual(code_in(first_cells(manual("errors"))), kinds)

    def test_limits(self) -> None:
        limits = {
            limit[2]: limit[1] for limit in in_header("schema/limits.hpp", r"""Limit \w+\{([\d']+),\s*"([^"]+)"\}""")
        }
        (limits["characters of width"],) = names_in("base/number_text.hpp", r"\bmax_width = ([^;]+);")
        table = section(manual("errors"), "Limits")
        rows = [f"| {number(most):,} | {what}" for what, most in limits.items()]
        self.expect_all(rows, {row for row in rows if row in table})


if __name__ == "__main__":
    unittest.main()
