"""Two simulated years of each road: how often a defect that was found gets the right status."""

import argparse
import sys
import tempfile
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from runs import header, row
from years import fates_and_statuses, write_years

import raygpr
from raygpr.evaluation.intervals import wilson_interval
from raygpr.network.history import STATUSES
from raygpr.simulate.suites import reporting_scenes, validation_scenes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--validation", action="store_true", help="Not the test roads.")
    parser.add_argument("--roads", type=int, default=20)
    asked = parser.parse_args()
    scenes = (validation_scenes if asked.validation else reporting_scenes)(asked.roads)
    for unchanged in (False, True):
        counts = Counter[tuple[str, str]]()
        for scene in filter(lambda scene: scene.defects_per_km, scenes):
            with tempfile.TemporaryDirectory() as scratch:
                fates = write_years(scene, Path(scratch, "in"), unchanged=unchanged)
                raygpr.score(f"{scratch}/in", f"{scratch}/out")
                counts.update(one[:2] for one in fates_and_statuses(f"{scratch}/out", fates))
        header("Unchanged road" if unchanged else "Truth", *STATUSES)
        for fate in dict.fromkeys(fate for fate, _ in counts):
            row(fate, *(counts[fate, status] for status in STATUSES))
        n_right = sum(counts[status, status] for status in STATUSES)
        low, high = wilson_interval(n_right, counts.total())
        print(
            f"\nRight: {n_right / counts.total():.1%} ({low:.1%} to {high:.1%}) of {counts.total()}"
        )


if __name__ == "__main__":
    main()
