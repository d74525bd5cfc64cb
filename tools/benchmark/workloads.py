"""The workloads' sizes and check values, read from the page that defines them."""

import re
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PEERS = ROOT / "tests" / "peers"
SIZES = ("small", "large")

# Relative. All other checks are exact.
TOLERANCES = {"tweens": 1e-5}


@dataclass(frozen=True)
class Case:
    """One workload at one size."""

    workload: str
    size: str
    frames: int
    n: int
    check: int

    @property
    def scene(self) -> Path:
        return ROOT / "scenes" / "bench" / f"{self.workload}.yaml"

    def accepts(self, check: float) -> bool:
        return abs(check - self.check) <= 0.5 + self.check * TOLERANCES.get(self.workload, 0)


def read_cases() -> list[Case]:
    page = (PEERS / "WORKLOADS.md").read_text(encoding="utf-8")
    cases = []
    for workload, frames, rest in re.findall(r"^\| (\w+) \| (\d+) \|(.*)$", page, re.MULTILINE):
        numbers = [int(number) for number in re.findall(r"\d+", rest)]
        for size, n, check in zip(SIZES, numbers[::2], numbers[1::2]):
            cases.append(Case(workload, size, int(frames), n, check))
    return cases
