"""The benchmark command's own logic."""

import os
import sys
import tempfile
import unittest
from pathlib import Path

from benchmark.compare import alternate
from benchmark.engines import Drawing, Process, Run, RunFailed, execute, verified
from benchmark.growth import JOBS, SCENES
from benchmark.tables import rounded
from benchmark.workloads import Case, read_cases


class Benchmark(unittest.TestCase):
    def test_cases_come_from_the_page(self) -> None:
        cases = read_cases()
        self.assertIn(Case("bullets", "small", 600, 1200, 10160000813), cases)
        self.assertIn(Case("compute", "large", 60, 256, 115208975), cases)
        self.assertEqual([case.size for case in cases if case.workload == "startup"], ["small"])

    def test_only_tweens_have_a_tolerance(self) -> None:
        tweens = Case("tweens", "small", 600, 1000, 1_000_000)
        self.assertTrue(tweens.accepts(1_000_010))
        self.assertFalse(tweens.accepts(1_000_011))
        self.assertFalse(Case("sprites", "small", 600, 1000, 1_000_000).accepts(1_000_001))

    def test_a_wrong_check_fails(self) -> None:
        case = Case("sprites", "small", 600, 1000, 7)
        process = Process(['{"update_ms": 1, "ms_per_frame": 2, "p99_ms": 3}'], 4, 5)
        self.assertEqual(verified("Phame", case, 7, process), Run(1, 2, 3, 4, 5))
        with self.assertRaisesRegex(RunFailed, "Phame gave the check 8 for sprites at N = 1000, not 7"):
            verified("Phame", case, 8, process)

    def test_a_failed_engine_shows_its_message(self) -> None:
        with self.assertRaisesRegex(RunFailed, "status 1:\nbroken"):
            execute([sys.executable, "-c", "raise SystemExit('broken')"], Drawing.NONE)

    def test_engines_take_turns_and_medians_are_compared(self) -> None:
        times = iter([1, 10, 30, 100, 2, 20])

        def engine() -> Run:
            return Run(next(times), 0, 0, 0, 0)

        pair = alternate(engine, engine, 3)
        self.assertEqual([run.update_ms for run in pair.phame], [1, 100, 2])
        self.assertEqual(pair.cells(lambda run: run.update_ms), ["2.00", "20.0", "**10.0×**"])

    def test_every_growth_job_runs_at_a_fiftieth_of_its_size(self) -> None:
        for name, job in JOBS.items():
            with self.subTest(name), tempfile.TemporaryDirectory() as folder:
                timed = job.prepare(Path(os.environ["PHAME_BUILD"]), Path(folder), job.size // 50)
                self.assertGreater(timed().ms, 0)

    @unittest.skipIf(os.environ.get("PHAME_SANITIZE") == "1", "ASan pads and holds back memory")
    def test_a_sleeping_scripted_sprite_takes_under_400_bytes(self) -> None:
        def peak_bytes(sprites: int) -> float:
            command = [f"{os.environ['PHAME_BUILD']}/phame-play", str(SCENES / "sleeping.yaml"), "--headless"]
            return execute([*command, "--ticks", "120", "--set", f"n={sprites}"], Drawing.NONE).peak_mib * 2**20

        self.assertLess(peak_bytes(1_000_000) - peak_bytes(0), 400 * 1_000_000)

    def test_figures_have_three_digits(self) -> None:
        self.assertEqual([rounded(n) for n in (0, 0.000012345, 1.2345, 12345.6)], ["0", "0.0000123", "1.23", "12346"])


if __name__ == "__main__":
    unittest.main()
