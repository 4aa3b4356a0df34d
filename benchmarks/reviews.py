"""Review a simulated road from its truth, train on the reviews, and score the rest of that road."""

import argparse
import tempfile
from dataclasses import replace

import numpy as np
from pyarrow import compute
from runs import header, row

import raygpr
from raygpr.evaluation.defects import Comparison, compare
from raygpr.network.spans import boxes_of, shared
from raygpr.review.browsing import mark_missed
from raygpr.review.desk import Desk
from raygpr.simulate import Road, write_survey
from raygpr.simulate.suites import reporting_scenes, validation_scenes

_REVIEWED_M, _LENGTH_M = 1000, 3000


def review(inventory: str, truth: object) -> None:
    desk = Desk(raygpr.Network(inventory), raygpr.Filter(to_m=_REVIEWED_M))
    boxes, rows, unseen = boxes_of(truth), truth.to_pylist(), set(range(len(truth)))
    for pair in desk.queue(sampled=False)["findings"]:
        case = desk.case(*pair)
        fits = (shared(boxes_of(case.table), boxes) > -0.1).all(axis=1)
        fits &= np.abs(truth["depth_top_m"].to_numpy() - case.row["depth_top_m"]) < 0.1
        unseen -= set(np.flatnonzero(fits))
        verdict = ("confirmed", rows[fits.argmax()]["kind"]) if fits.any() else ("rejected", None)
        desk.decide(case, *verdict, seen=[], sampled=False, reviewer="truth")
    for k in unseen:
        if boxes[k, 2] < _REVIEWED_M and boxes[k, 2] - boxes[k, 0] < 100:
            one, decisions = desk.network.passes[0], desk.network.decisions
            mark_missed(one, decisions, boxes[k], rows[k]["depth_top_m"], rows[k]["kind"], "truth")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--validation", action="store_true", help="Not the test roads.")
    parser.add_argument("--roads", type=int, default=2)
    asked = parser.parse_args()
    later, results = compute.field("chainage_start_m") > _REVIEWED_M, {}
    for scene in (validation_scenes if asked.validation else reporting_scenes)(asked.roads):
        with tempfile.TemporaryDirectory() as at:
            folder = write_survey(road := Road(replace(scene, length_m=_LENGTH_M)), f"{at}/road")
            raygpr.score(folder, f"{at}/out")
            review(f"{at}/out", road.truth)
            for stage in ("cpyolox", "svit"):
                raygpr.train(stage, f"{at}/out", f"{at}/{stage}", engine="local")
            for stages in ((), ("cpyolox",), ("cpyolox", "svit")):
                found = raygpr.inspect(folder, models=[f"{at}/{stage}" for stage in stages])
                results.setdefault(stages, []).append(
                    compare(found.filter(later), road.truth.filter(later))
                )
    header("Tuned", "Defects", "Recall", "False a km", "Right kind")
    for stages, own in results.items():
        figures = Comparison.total(own).figures(len(own) * (_LENGTH_M - _REVIEWED_M) / 1000)
        row(" and ".join(stages) or "Nothing", *figures.values())


if __name__ == "__main__":
    main()
