"""Accuracy on simulated roads that were exported as slice images, in several forms."""

import argparse
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from recordings import export_slices
from runs import header, row

import raygpr
from raygpr.evaluation.defects import Comparison, compare
from raygpr.simulate import Road, write_survey
from raygpr.simulate.suites import ROAD_M, reporting_scenes, validation_scenes

DIRECT = {
    "The radar file": raygpr.Settings(),
    "The same, with from_images": raygpr.Settings(from_images=True),
}
FORMS = {
    "Grey PNG, a pixel for each channel": {},
    "Colour JPEG (jet), 120 pixels high": {"colours": "jet", "suffix": "jpg", "height_px": 120},
    "Grey PNG, every fourth depth": {"every": 4},
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--roads", type=int, default=4)
    parser.add_argument("--validation", action="store_true")
    arguments = parser.parse_args()
    scenes = (validation_scenes if arguments.validation else reporting_scenes)(arguments.roads)
    results: dict[str, list[Comparison]] = {name: [] for name in [*DIRECT, *FORMS]}
    for road in map(Road, scenes):
        with tempfile.TemporaryDirectory() as work:
            survey = raygpr.open_survey(write_survey(road, f"{work}/survey"))
            for name, settings in DIRECT.items():
                results[name].append(compare(raygpr.inspect(survey, settings=settings), road.truth))
            for name, options in FORMS.items():
                found = raygpr.inspect(export_slices(survey, Path(work, name), **options))
                results[name].append(compare(found, road.truth))
    header("Simulated input", "Recall", "False findings a km", "Right kind")
    for name, parts in results.items():
        total = Comparison.total(parts)
        row(
            name,
            f"{total.n_found / len(total.defects):.2f}",
            f"{len(total.false_findings) / (len(scenes) * ROAD_M / 1000):.1f}",
            f"{total.n_right_kind / max(total.n_found, 1):.2f}",
        )


if __name__ == "__main__":
    main()
