"""The engine's layers include only what they may."""

import re
import unittest
from collections import Counter
from pathlib import Path, PurePosixPath

ENGINE = Path(__file__).parents[1] / "engine"

# Each may include itself and those before it.
LAYERS = "phame base schema assets text document compile world audio render gl runtime platform".split()
# Headers from outside that one layer keeps to itself.
OWNERS = {r"SDL": "platform", r"(unistd\.h|fcntl\.h|sys/|csignal)": "platform", r"(glad|GL|EGL)/": "gl"}


def faults(layer: str, source: str) -> list[str]:
    """The includes of a source file that its layer may not have."""
    allowed = LAYERS[: LAYERS.index(layer) + 1]
    found = []
    for opening, header in re.findall(r'^\s*#\s*include\s*([<"])([^>"]+)', source, re.MULTILINE):
        parts = PurePosixPath(header).parts
        owner = next((owner for pattern, owner in OWNERS.items() if re.match(pattern, header)), None)
        if owner:
            right = layer == owner
        elif opening == '"' or parts[0] in LAYERS:
            right = parts[0] in allowed and ".." not in parts
        else:
            # The standard library's headers have neither a folder nor an extension.
            right = layer != "phame" or header.isidentifier()
        if not right:
            found.append(header)
    return found


class Layers(unittest.TestCase):
    def test_the_engine_keeps_to_its_layers(self) -> None:
        files = sorted(ENGINE.rglob("*.[ch]pp"))
        self.assertTrue(files)
        for file in files:
            name = file.relative_to(ENGINE)
            with self.subTest(file=str(name)):
                self.assertIn(name.parts[0], LAYERS)
                self.assertEqual(faults(name.parts[0], file.read_text(encoding="utf-8")), [])

    def test_the_player_s_loop_and_ports_are_the_public_ones(self) -> None:
        for file in sorted((ENGINE.parent / "player").rglob("*.[ch]pp")):
            with self.subTest(file=file.name):
                inner = r'#include "(gl/|audio/|platform/(window|sound_device)|runtime/frame_pacer|render/frame_builder)'
                self.assertNotRegex(file.read_text(encoding="utf-8"), inner)

    def test_no_two_headers_define_one_type(self) -> None:
        # No compiler sees both, and the linker would give one the other's constructor.
        definition = re.compile(r"^(?:class|struct|enum class) (?:alignas\(\d+\) )?(\w+) (?:final )?[:{]", re.MULTILINE)
        counts: Counter[tuple[str, str]] = Counter()
        for header in ENGINE.rglob("*.hpp"):
            source = header.read_text(encoding="utf-8")
            namespace = "".join(re.findall(r"^namespace (\S+)", source, re.MULTILINE)[:1])
            counts.update((namespace, name) for name in definition.findall(source))
        self.assertIn(("phame", "World"), counts)
        self.assertEqual([name for name, count in counts.items() if count > 1], [])

    def test_wrong_includes_are_found(self) -> None:
        for header in '"render/a.hpp"', "<render/a.hpp>", '"base/../gl/a.hpp"', '"a.hpp"', "<SDL.h>", "<glad/gl.h>":
            with self.subTest(header):
                self.assertEqual(faults("world", f"#include {header}\n"), [header[1:-1]])

    def test_the_public_headers_may_have_only_the_standard_library(self) -> None:
        source = '#include <vector>\n#include "phame/a.hpp"\n#include <glm/vec2.hpp>\n#include "base/a.hpp"\n'
        self.assertEqual(faults("phame", source), ["glm/vec2.hpp", "base/a.hpp"])

    def test_right_includes_are_not(self) -> None:
        self.assertEqual(faults("gl", '#include "gl/a.hpp"\n#include "base/a.hpp"\n#include <glad/gl.h>\n'), [])


if __name__ == "__main__":
    unittest.main()
