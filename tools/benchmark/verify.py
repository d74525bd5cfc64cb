"""python3 -m benchmark.verify PLAYER WORKLOAD: fails unless the scene gives its check value at the small size."""

import sys
from pathlib import Path

from .engines import Drawing, run_phame
from .workloads import read_cases

if __name__ == "__main__":
    player, workload = sys.argv[1:]
    cases = {(case.workload, case.size): case for case in read_cases()}
    print(run_phame(Path(player), cases[workload, "small"], Drawing.NONE))
