"""Listens to the player, through the SDL driver that writes the device's samples to a file."""

import array
import math
import unittest
import wave

from programs import PLAYER, Running
from window_test import WindowTest

RATE = 48_000
# A tenth of a second holds whole cycles of every tone here.
FRAMES = RATE // 10

SCENE = """
    window: {title: Probe}
    assets: {low: {tone: 440}, high: {tone: 1000}}
    buses: {music: 0.5}
    script:
      - {play: low, looping: true, pan: -1, bus: music}
      - {play: high, looping: true, pan: 1, pitch: 2, volume: 0.8, as: whistle}
      - print: ready
      - {await: key_down, where: event.key == 'm'}
      - {tween: {buses.music: 1}, in: 0.1}
      - whistle.stop()
      - {await: key_down, where: event.key == 'r'}
      - goto: quiet.yaml
    on:
      key_down: paused = not paused if event.key == 'p'
    """


def strength(samples: "array.array[float]", hertz: int) -> float:
    """The amplitude of one frequency."""
    step = 2 * math.pi * hertz / RATE
    total = sum(sample * complex(math.cos(i * step), math.sin(i * step)) for i, sample in enumerate(samples))
    return round(2 * abs(total) / FRAMES, 2)


class Sound(WindowTest):
    def setUp(self) -> None:
        super().setUp()
        self.recording = self.folder / "sound.raw"
        self.environment |= {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(self.recording)}
        self.write("game.yaml", SCENE)
        self.write("quiet.yaml", "\nscript: {until: false}")

    def begin(self) -> Running:
        game = self.start(PLAYER, "game.yaml")
        self.expect_lines(game, "ready")
        self.xdotool(f"windowfocus --sync {self.find_window('Probe')}")
        return game

    def expect_sound(self, left: tuple[float, float], right: tuple[float, float]) -> None:
        """Each side's amplitudes at 440 and 2000 hertz."""

        def listen() -> list[tuple[float, float]]:
            data = self.recording.read_bytes()
            latest = array.array("f", data[: len(data) // 8 * 8][-8 * FRAMES :])
            return [(strength(latest[side::2], 440), strength(latest[side::2], 2000)) for side in (0, 1)]

        self.eventually(listen, [left, right])

    def test_volumes_pan_pitch_and_the_end_of_the_scene(self) -> None:
        self.begin()
        self.expect_sound((0.25, 0), (0, 0.4))
        self.xdotool("key m")
        self.expect_sound((0.5, 0), (0, 0))
        self.xdotool("key r")
        self.expect_sound((0, 0), (0, 0))

    def test_a_pause_holds_the_sound(self) -> None:
        self.begin()
        self.expect_sound((0.25, 0), (0, 0.4))
        self.xdotool("key p")
        self.expect_sound((0, 0), (0, 0))
        self.xdotool("key p")
        self.expect_sound((0.25, 0), (0, 0.4))

    def test_long_music_is_decoded_as_it_plays(self) -> None:
        # The higher note lies beyond what is decoded at the start, and comes round again.
        rate = 8000
        notes = [110] * 3 + [500] * 9
        samples = [round(16384 * math.sin(2 * math.pi * note * i / rate)) for note in notes for i in range(rate)]
        with wave.open(str(self.folder / "music.wav"), "wb") as music:
            music.setparams((1, 2, rate, 0, "NONE", ""))
            music.writeframes(array.array("h", samples).tobytes())
        play = "{play: music.wav, looping: true, pitch: 4, pan: -1}"
        self.write("game.yaml", f"\nwindow: {{title: Probe}}\nscript: [{play}, {{print: ready}}]")
        self.begin()
        self.expect_sound((0, 0.5), (0, 0))
        self.expect_sound((0.5, 0), (0, 0))

    def test_headless_opens_no_device(self) -> None:
        run = self.call(PLAYER, "game.yaml", "--headless", "--ticks", "5")
        self.assertEqual((run.stdout, self.recording.exists()), ("ready\n", False))

    def test_without_a_device_the_game_is_the_same(self) -> None:
        self.environment["SDL_DISKAUDIOFILE"] = str(self.folder / "missing" / "sound.raw")
        self.write("game.replay.yaml", "\nscene: game.yaml\nscript: {wait: 0.1}")
        command = PLAYER, "game.replay.yaml", "--stats"
        windowed, headless = self.call(*command), self.call(*command, "--headless")
        self.assertEqual((windowed.returncode, windowed.stderr), (0, ""))
        self.assertEqual(windowed.stdout.split("state_hash")[1], headless.stdout.split("state_hash")[1])


if __name__ == "__main__":
    unittest.main()
