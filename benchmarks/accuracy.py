"""Accuracy by defect on the simulated test roads. For reporting only: choose nothing on it."""

import argparse
import tempfile
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise

import numpy as np
from threadpoolctl import threadpool_limits

import raygpr
from raygpr.core.kinds import DISTRESS, UNKNOWN
from raygpr.evaluation.defects import Comparison, compare
from raygpr.evaluation.intervals import wilson_interval
from raygpr.evaluation.probabilities import calibration_error
from raygpr.pipeline.local import usable_cores
from raygpr.simulate import Road, Scene, write_survey
from raygpr.simulate.suites import ROAD_M, as_line, reporting_scenes

MODES = {"Volumes": raygpr.Settings(), "Single slice images": raygpr.Settings(from_images=True)}


def share(n_hits: int, n_trials: int) -> str:
    low, high = wilson_interval(n_hits, n_trials)
    return f"{n_hits / max(n_trials, 1):.3f} ({low:.2f} to {high:.2f})"


def summary_row(name: str, parts: list[Comparison]) -> str:
    total, length_km = Comparison.total(parts), len(parts) * ROAD_M / 1000
    n_false = len(total.false_findings)
    return (
        f"| {name} | {length_km:g} | {len(total.defects)} | "
        f"{share(total.n_found, len(total.defects))} "
        f"| {n_false / length_km:.2f} ({n_false}) | {share(total.n_right_kind, total.n_found)} |"
    )


def groups(total: Comparison) -> dict[str, np.ndarray]:
    defects = total.defects
    kinds = np.array(defects["kind"].to_pylist())
    length_m = defects["chainage_end_m"].to_numpy() - defects["chainage_start_m"].to_numpy()
    chosen = {kind: kinds == kind for kind in DISTRESS}
    for name, unit, values, edges in (
        ("Length", "m", np.where(kinds == "crack", np.nan, length_m), (0, 0.5, 1, 3, 10, 30)),
        ("Top", "m deep", defects["depth_top_m"].to_numpy(), (0, 0.05, 0.2, 0.4, 1)),
        ("Peak", "dB", defects["contrast_db"].to_numpy(), (6, 9, 12, 18, 100)),
    ):
        for low, high in pairwise(edges):
            chosen[f"{name} {low:g} to {high:g} {unit}"] = (values >= low) & (values < high)
    return chosen


@threadpool_limits.wrap(1)
def measure(models: list[str], modes: dict[str, raygpr.Settings], scene: Scene) -> list[Comparison]:
    """One road, written to files and scored in each mode."""
    road = Road(scene)
    with tempfile.TemporaryDirectory() as work:
        folder = write_survey(road, work)
        return [
            compare(raygpr.inspect(folder, models=models, settings=settings), road.truth)
            for settings in modes.values()
        ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--roads", type=int, default=60, help=f"of {ROAD_M:g} m each")
    parser.add_argument("--model", action="append", default=[])
    parser.add_argument("--lines", action="store_true", help="the same roads under one antenna")
    arguments = parser.parse_args()
    modes, scenes = MODES, reporting_scenes(arguments.roads)
    if arguments.lines:
        modes, scenes = {"Single lines": raygpr.Settings()}, list(map(as_line, scenes))
    with ProcessPoolExecutor(usable_cores()) as pool:
        roads = pool.map(partial(measure, arguments.model, modes), scenes)
        results = dict(zip(modes, zip(*roads, strict=True), strict=True))

    volumes, *others = results.values()
    print(
        "| Simulated test roads | km | Defects | Recall | False a km | Right kind |\n"
        "|---|---|---|---|---|---|"
    )
    print(summary_row("The first 5 km", volumes[: round(5000 / ROAD_M)]))
    print(summary_row("All", volumes))
    print(summary_row("Families kept out of training", volumes[1::2]))
    for images in others:
        print(summary_row("All, from single slice images", images))
    totals = [Comparison.total(parts) for parts in results.values()]
    print(f"\n| Simulated recall | Defects | {' | '.join(modes)} |\n|---|---|{'---|' * len(modes)}")
    for name, chosen in groups(totals[0]).items():
        found = [total.defects["found_as"].is_valid().to_numpy()[chosen] for total in totals]
        print(
            f"| {name} | {chosen.sum()} | "
            + " | ".join(f"{hits.sum() / max(len(hits), 1):.2f}" for hits in found)
            + " |"
        )
    print()
    for mode, total in zip(modes, totals, strict=True):
        errors = [
            calibration_error(*pair) for pair in (total.confidences(), total.kind_probabilities())
        ]
        n_unknown = (
            total.false_findings["kind"].to_pylist().count(UNKNOWN),
            total.defects["found_as"].to_pylist().count(UNKNOWN),
        )
        print(
            f"{mode}: calibration error {errors[0]:.3f} of confidence and {errors[1]:.3f} of kind;"
        )
        print("  {} false findings and {} defects were listed as unknown".format(*n_unknown))
    on_sound = sum(len(part.false_findings) for part in volumes[4::5])
    print(
        f"\nFalse findings on the {len(volumes[4::5]) * ROAD_M / 1000:g} km without distress: "
        f"{on_sound}"
    )


if __name__ == "__main__":
    main()
