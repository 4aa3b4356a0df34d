"""Accuracy by defect on roads laid from gprMax's targets, with noise and channel striping."""

import argparse
from collections import Counter

import numpy as np
from accuracy import share
from runs import header, row

import raygpr
from raygpr.core.kinds import DISTRESS
from raygpr.evaluation.defects import Comparison, compare
from raygpr.evaluation.probabilities import calibration_error
from raygpr.network.spans import boxes_of, shared
from raygpr.simulate.fullwave.laying import lay_road
from raygpr.simulate.fullwave.responses import solved

ROAD_M, N_ARRAYS = 200, 4


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--validation", action="store_true", help="Not the test grounds.")
    parser.add_argument("--model", action="append", default=[])
    arguments = parser.parse_args()
    name, results, laid, mistaken = (
        "val" if arguments.validation else "test",
        [],
        Counter(),
        Counter(),
    )
    for number, ground in enumerate(solved(name)):
        for array in range(N_ARRAYS):
            survey, truth = lay_road(ground, (len(name), number, array), ROAD_M)
            findings = raygpr.inspect(survey, models=arguments.model)
            results.append(compare(findings, truth))
            distress = boxes_of(findings.filter(findings["is_distress"]))
            for kind, box in zip(truth["kind"].to_pylist(), boxes_of(truth), strict=True):
                laid[kind] += 1
                mistaken[kind] += bool((shared(box[None], distress) > -0.2).all(axis=1).any())

    total, length_km = Comparison.total(results), len(results) * ROAD_M / 1000
    kinds, found_as = (np.array(total.defects[name].to_pylist()) for name in ("kind", "found_as"))
    wet, top_m = (total.defects[name].to_numpy() for name in ("wet", "depth_top_m"))
    groups = {"All": wet | True} | {kind.title(): kinds == kind for kind in DISTRESS}
    groups |= {"Dry": ~wet, "Wet": wet, "At the surface": top_m == 0, "Below 0.2 m": top_m > 0.2}
    header("Simulated by gprMax", "Targets", "Recall", "Right kind")
    for title, own in groups.items():
        found = total.defects["found_as"].is_valid().to_numpy()[own].sum()
        recall, right = found / max(own.sum(), 1), (kinds == found_as)[own].sum() / max(found, 1)
        row(title, own.sum() // N_ARRAYS, f"{recall:.2f}", f"{right:.2f}")
    n_targets = len(kinds) // N_ARRAYS
    print(
        f"\nRecall, counting each target once: {share(round(total.n_found / N_ARRAYS), n_targets)}"
    )
    print(
        f"False findings: {len(total.false_findings)} in {length_km:g} km",
        Counter(total.false_findings["kind"].to_pylist()),
    )
    for kind in sorted(laid.keys() - set(DISTRESS)):
        print(f"{kind}: {mistaken[kind]} of {laid[kind]} called distress")
    print(
        "Found as:", Counter(f"{a} as {b}" for a, b in zip(kinds, found_as, strict=True) if a != b)
    )
    print(f"Calibration error of confidence: {calibration_error(*total.confidences()):.3f}")
    print(f"Calibration error of the kind: {calibration_error(*total.kind_probabilities()):.3f}")


if __name__ == "__main__":
    main()
