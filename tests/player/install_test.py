"""What `cmake --install` and the Debian package hold works by itself, wherever it is put."""

import re
import shutil
import subprocess
import tempfile
import unittest
import xml.etree.ElementTree as ElementTree
from pathlib import Path

from programs import BUILD, NO_DISPLAY, ProgramTest

ROOT = Path(__file__).parents[2].resolve()
SVG = "{http://www.w3.org/2000/svg}"


def cached(name: str) -> str:
    """A setting of the build."""
    cache = (BUILD / "CMakeCache.txt").read_text(encoding="utf-8")
    return str(re.findall(rf"^{name}:\w+=(.*)$", cache, re.MULTILINE)[0])


def run(*command: str | Path, folder: Path) -> str:
    done = subprocess.run(command, cwd=folder, env=NO_DISPLAY, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, f"{command} ended with {done.returncode}:\n{done.stdout}{done.stderr}"
    return done.stdout


class InstalledTest(ProgramTest):
    def expect_working(self, prefix: Path) -> None:
        player, tool = prefix / "bin/phame-play", prefix / "bin/phame"
        for program in player, tool:
            (library,) = re.findall(r"libphame\S* => (.*) \(", run("ldd", program, folder=self.folder))
            self.assertTrue(Path(library).resolve().is_relative_to(prefix.resolve()), library)
        run(tool, "new", "g", folder=self.folder)
        run(tool, "test", "g", folder=self.folder)
        run(player, "g", "--headless", "--ticks", "10", "--screenshot", "g.png", folder=self.folder)
        run(tool, "check", prefix / "share/phame/scenes/shooter", folder=self.folder)
        run(tool, "pack", "g", "-o", "for a friend", "--standalone", folder=self.folder)
        run(self.folder / "for a friend/play", "--headless", "--ticks", "10", folder=self.folder)
        self.assertIn("==== libimgui-dev", (prefix / "share/doc/phame/copyright").read_text(encoding="utf-8"))
        for source, installed in ("schemas", "share/phame"), ("fonts", "share/phame"), ("docs", "share/doc/phame"):
            for file in (ROOT / source).iterdir():
                self.assertEqual((prefix / installed / source / file.name).read_bytes(), file.read_bytes())


class Install(InstalledTest):
    prefix: Path

    @classmethod
    def setUpClass(cls) -> None:
        folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        run(cached("CMAKE_COMMAND"), "--install", BUILD, "--prefix", folder / "first", folder=folder)
        cls.prefix = (folder / "first").rename(folder / "moved here")

    def test_the_programs_work(self) -> None:
        self.expect_working(self.prefix)

    def test_the_package_names_neither_the_checkout_nor_the_build(self) -> None:
        files = list(self.prefix.rglob("*.cmake"))
        self.assertTrue(files)
        for file in files:
            for place in ROOT, BUILD:
                self.assertNotIn(str(place), file.read_text(encoding="utf-8"))

    def test_the_manual_s_first_host_needs_only_the_installed_headers(self) -> None:
        page = (self.prefix / "share/doc/phame/docs/embedding.md").read_text(encoding="utf-8")
        (self.folder / "host.cpp").write_text(re.findall(r"```cpp\n(.*?)```", page, re.DOTALL)[0], encoding="utf-8")
        options = "-std=c++20", "-Wall", "-Wextra", "-Werror", "-fsyntax-only", f"-I{self.prefix / 'include'}"
        run(cached("CMAKE_CXX_COMPILER"), *options, "host.cpp", folder=self.folder)

    def test_a_host_builds_against_it(self) -> None:
        cmake, example = cached("CMAKE_COMMAND"), self.prefix / "share/phame/examples/embedding"
        settings = [f"-DCMAKE_PREFIX_PATH={self.prefix}", f"-DCMAKE_CXX_COMPILER={cached('CMAKE_CXX_COMPILER')}"]
        run(cmake, "-S", example, "-B", "host", "-G", cached("CMAKE_GENERATOR"), *settings, folder=self.folder)
        run(cmake, "--build", "host", "--parallel", "3", folder=self.folder)

        flight = run("host/lander", example / "lander.yaml", folder=self.folder)
        self.assertEqual(flight.splitlines(), ["a soft landing", "Lander was heard", "the replay agrees"])
        replay = (self.folder / "lander.replay.yaml").read_text(encoding="utf-8")
        for cue in "set pilot", "send radio", "result gust", "down space":
            self.assertIn(cue, replay)
        picture = ElementTree.parse(self.folder / "lander.svg").getroot()
        self.assertEqual((picture.get("width"), picture.get("height")), ("800", "480"))
        self.assertRegex(picture[-1].text or "", r"^tick \d+$")
        glyphs = [rect for rect in picture.iter(f"{SVG}rect") if rect.get("fill", "").startswith("url(#pattern")]
        self.assertEqual(len(glyphs), len("Ada,0m" + "Welcomedown,Ada!"))

        self.write("box.yaml", "\nstage: [{type: quad, size: [30, 20], color: red, y: 5, velocity_x: 60}]")
        group = ElementTree.fromstring(run("host/to-svg", "box.yaml", "7", folder=self.folder))[-1][0]
        self.assertEqual(group.get("transform"), "matrix(1 0 0 1 7 5)")
        self.assertEqual([group[0].get(name) for name in ("width", "fill")], ["30", "rgba(100%,0%,0%,1)"])


@unittest.skipUnless(shutil.which("dpkg-shlibdeps"), "this is not Debian")
class DebianPackage(InstalledTest):
    def test_it_works_and_names_what_it_needs(self) -> None:
        cpack = cached("CMAKE_CPACK_COMMAND")
        run(cpack, "--config", BUILD / "CPackConfig.cmake", "-B", self.folder, folder=self.folder)
        (package,) = self.folder.glob("phame_*.deb")
        needs = run("dpkg-deb", "--field", package, "Depends", folder=self.folder)
        names = {need.split()[0] for need in needs.split(",")}
        self.assertLessEqual({"libsdl2-2.0-0", "libfreetype6", "libgl1", "libegl1", "libgl1-mesa-dri"}, names)
        self.assertEqual([name for name in names if name.endswith("-dev")], [])
        run("dpkg-deb", "--extract", package, "root", folder=self.folder)
        self.expect_working(self.folder / "root/usr")


if __name__ == "__main__":
    unittest.main()
