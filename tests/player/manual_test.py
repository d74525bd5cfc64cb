"""The manual's examples and links work, and it names every key, error and limit.

A YAML block is a whole file, but for the tutorial's. A comment after `phame: 1` names it, for other examples of its
page to use. If the next block is marked `text`, it is what the example prints.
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
# And these for the other files.
ASSETS = {
    "art/sprout.glb": ["scenes/gems/art/sprout.glb"],
    "art/ships.xml": ["scenes/shooter/sprites.xml", "scenes/shooter/sprites.png"],
    "fonts/title.fnt": ["scenes/sokoban/art/font.fnt", "scenes/sokoban/art/font.png"],
    "fonts/Story.ttf": ["fonts/DejaVuSans.ttf"],
    "levels/cave.tmx": ["tests/player/manual/cave.tmx"],
}
TICKS = 600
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
        if block[1] == "yaml":
            opening = re.match(r"phame: 1 +# (\S+\.yaml)$", block[2], re.MULTILINE)
            line = page.count("\n", 0, block.start()) + 1
            output = following[2] if following and following[1] == "text" else None
            yield Example(line, opening[1] if opening else f"line-{line}.yaml", block[2], output)


def prose(page: Path) -> str:
    """A page without its examples, which explain nothing by themselves."""
    return BLOCK.sub("", page.read_text(encoding="utf-8"))


def manual(name: str) -> str:
    return prose(ROOT / "docs" / f"{name}.md")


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


def number(literal: str) -> int:
    """A C++ constant such as 1'000 or 16U << 20U."""
    value, _, shift = re.sub("['U]", "", literal).partition("<<")
    return int(value) << int(shift or 0)


class Examples(ProgramTest):
    def test_they_pass_the_check_and_print_what_they_say(self) -> None:
        checked = 0
        for page in PAGES:
            if page.name == "tutorial.md":
                continue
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
        for name, (first, *others) in ASSETS.items():
            if name in example.source:
                (file.parent / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(ROOT / first, file.parent / name)
                for other in others:
                    shutil.copy(ROOT / other, (file.parent / name).parent)

    def try_out(self, example: Example, file: str) -> None:
        check = self.call(TOOL, "check", file)
        self.assertEqual(check.returncode, 0, check.stderr)
        run = self.call(PLAYER, file, "--headless", "--ticks", str(TICKS))
        self.assertEqual(run.returncode, 0, run.stderr)
        if example.output is not None:
            self.assertEqual(run.stdout, example.output)


class Links(unittest.TestCase):
    def test_they_lead_to_files_and_headings(self) -> None:
        for page in PAGES:
            for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page)):
                with self.subTest(f"{page.name}: {target}#{anchor}"):
                    file = page.parent / target if target else page
                    self.assertTrue(file.exists())
                    if anchor:
                        headings = re.findall(r"^#+ (.*)$", prose(file).lower(), re.MULTILINE)
                        self.assertIn(anchor, [re.sub(r"[^\w -]", "", title).replace(" ", "-") for title in headings])

    def test_the_readme_lists_every_page(self) -> None:
        listed = set(re.findall(r"docs/([\w-]+\.md)", section(prose(ROOT / "README.md"), "Manual")))
        self.assertEqual(listed, {page.name for page in ROOT.glob("docs/*.md")})


class Coverage(unittest.TestCase):
    def expect_all(self, wanted: Iterable[str], documented: set[str]) -> None:
        self.assertEqual(sorted(set(wanted) - documented), [], "these are missing from the manual")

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
        table = section(manual("errors"), "Limits")
        rows = [f"| {number(most):,} | {what}" for what, most in limits.items()]
        self.expect_all(rows, {row for row in rows if row in table})


if __name__ == "__main__":
    unittest.main()
