"""On simulated roads: how well findings are placed, and what the quality checks cost and catch."""

import argparse
import sys
import tempfile
from collections import Counter
from dataclasses import replace
from pathlib import Path

import numpy as np

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from drives import FIRST_M, Ground, centreline, centres, chainage_m, misses_m, write_geojson
from recordings import SPOILERS, spoilt
from runs import header, row

import raygpr
from raygpr.core.survey import Core
from raygpr.processing.calibration import calibrate
from raygpr.processing.quality import Fault
from raygpr.processing.slicing import slice_survey
from raygpr.simulate import Road
from raygpr.simulate.suites import reporting_scenes, validation_scenes


def bends(seeds: range) -> None:
    on_map_m, on_road_m, n_findings = [], [], []
    for seed in seeds:
        ground = Ground.of(seed=seed)
        truth = ground.road.truth
        is_crossing = (truth["kind"].to_numpy(False) == "crack") & (
            truth["offset_max_m"].to_numpy() - truth["offset_min_m"].to_numpy() > 0.7
        )
        for backward in (False, True):
            with tempfile.TemporaryDirectory() as scratch:
                folder = ground.drive(Path(scratch), backward=backward)
                write_geojson(
                    folder / "centrelines.json", (centreline(), {"route": "G45", "start": FIRST_M})
                )
                found = raygpr.inspect(folder)
            rows, by_map_m, by_road_m = misses_m(found, truth)
            on_map_m += by_map_m.tolist()
            on_road_m += by_road_m.tolist()
            cracks_m = centres(found)[0][found["kind"].to_numpy(False) == "crack"]
            true_m = chainage_m(centres(truth)[0][rows[is_crossing[rows]]])
            n_findings += (np.abs(true_m[:, None] - cracks_m) < 0.7).sum(axis=1).tolist()
    header("Error of the centre", "Findings", "Median, m", "95th percentile, m", "Within 0.25 m")
    for name, errors_m in (("On the map", on_map_m), ("In chainage and offset", on_road_m)):
        within = f"{np.mean(np.array(errors_m) <= 0.25):.1%}"
        row(name, len(errors_m), *np.percentile(errors_m, (50, 95)).round(2), within)
    print(f"\nFindings for each transverse crack that was found: {dict(Counter(n_findings))}\n")


def checks_and_depths(scenes: list) -> None:
    n_cells, caught, errors = Counter[str](), Counter[str](), {"default": [], "cores": []}
    for scene in scenes:
        road = Road(replace(scene, length_m=200))
        survey = road.survey()
        faults = slice_survey(survey, calibrate(survey)).faults
        n_cells.update(
            {Fault(code).name: int((faults == code).sum()) for code in np.unique(faults)}
        )
        samples, span = survey.read().samples, slice(survey.n_traces // 4, survey.n_traces // 2)
        for name in SPOILERS:
            bad = spoilt(samples, name, span)
            damaged = replace(survey, reader=lambda start, stop, bad=bad: bad[start:stop].copy())
            caught[name] += 1 - slice_survey(damaged, calibrate(damaged), 1100, 1900).live.mean()
        layers = road.pavement.layers
        bound = next(
            (k for k, one in enumerate(layers) if one.material != layers[0].material), len(layers)
        )
        at_m = np.array([[30.0], [100], [170]])
        share = road.pavement.interfaces_ns(at_m, np.zeros(1))[:, 0, bound - 1] / sum(
            one.two_way_ns for one in layers[:bound]
        )
        thickness_m = sum(one.thickness_m for one in layers[:bound])
        cores = tuple(Core(x, 0, thickness_m * k) for x, k in zip(at_m[:, 0], share, strict=True))
        truth = road.truth
        for own in ((), cores):
            found = raygpr.inspect(replace(survey, site=raygpr.Site(), cores=own))
            for k, one in enumerate(found.to_pylist()):
                near = (
                    np.linalg.norm(np.c_[centres(truth)] - np.c_[centres(found)][k], axis=1) < 0.3
                )
                for true in truth.filter(near).to_pylist():
                    if true["kind"] == one["kind"] and (
                        one["permittivity_from"] == "cores"
                    ) == bool(own):
                        error_m = abs(one["depth_top_m"] - true["depth_top_m"])
                        errors[one["permittivity_from"]].append(
                            (error_m, one["depth_uncertainty_m"])
                        )
    total = sum(n_cells.values())
    print("Good road by verdict:", {name: f"{n / total:.4%}" for name, n in n_cells.items()})
    print(
        "Spoilt road caught:", {name: f"{n / len(scenes):.1%}" for name, n in caught.items()}, "\n"
    )
    header(
        "Permittivity from", "Findings", "Mean error, mm", "Mean uncertainty, mm", "Truth within it"
    )
    for name, pairs in errors.items():
        error_m, stated_m = np.transpose(pairs)
        means = (round(1000 * one.mean()) for one in (error_m, stated_m))
        row(name, len(pairs), *means, f"{np.mean(error_m <= stated_m):.1%}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--validation", action="store_true", help="Not the test roads.")
    parser.add_argument("--roads", type=int, default=30)
    asked = parser.parse_args()
    first = 100_000_000 if asked.validation else 200_000_000
    bends(range(first, first + asked.roads // 3))
    checks_and_depths((validation_scenes if asked.validation else reporting_scenes)(asked.roads))
