"""Adapt to some lines of a real recording, and plant simulated defects in the other lines."""

import argparse
import shutil
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np
from accuracy import share
from runs import header, row
from scipy.interpolate import make_interp_spline

import raygpr
from raygpr.adaptation.pieces import read_pieces
from raygpr.adaptation.trials import at_depths
from raygpr.core.physics import COLUMN_M
from raygpr.core.survey import Survey
from raygpr.datasets.planting import from_simulator
from raygpr.evaluation.defects import Comparison, compare
from raygpr.pipeline.local import LocalEngine
from raygpr.pipeline.plan import Settings, plan
from raygpr.pipeline.window import Inspector
from raygpr.simulate import Scene
from raygpr.simulate.draws import Draws
from raygpr.stages import Models

SLAB, BEACH = "gssi/fhwa_arlington_bridge_specimen", "impulseradar/seal_beach_grid"
# The folders of each study, and whether their lines are read together as an array.
STUDIES = {"slab": ((SLAB,), True), "beach": ((BEACH,), True), "lines": ((SLAB, BEACH), False)}
N_PLANTED, _FIRST_SEED = 200, 800_000_000


def halves(folder: Path, out: Path, *, as_array: bool) -> tuple[list[Path], list[Path]]:
    """The first lines, and the rest, as surveys."""
    lines = sorted(path for path in folder.iterdir() if path.suffix in (".DZT", ".iprb"))
    n_first, made = (len(lines) + 1) // 2, []
    for name, own in (("first", lines[:n_first]), ("rest", lines[n_first:])):
        (half := out / folder.name / name).mkdir(parents=True, exist_ok=True)
        files = [path for line in own for path in folder.glob(f"{line.stem}.*")]
        for path in files + [folder / "survey.toml"] * as_array:
            shutil.copyfile(path, half / path.name)
        made.append([half] if as_array else [half / line.name for line in own])
    return made[0], made[1]


def plantings(
    survey: Survey, models: Models, n_defects: int, seed: int
) -> Iterator[tuple[Survey, object]]:
    """By the test roads' rule: a quarter peak 6 to 12 dB above the clutter, and the rest higher."""
    planned = plan(survey, models, Settings())
    calibration = planned.windows[0].calibration
    n_columns = calibration.grid.n_columns
    (piece,), recorded = read_pieces(planned, range(n_columns)), survey.read().samples
    to_samples = np.linalg.pinv(calibration.resampler(survey).matrices, rcond=0.03)
    places = (np.arange(survey.n_traces) * survey.dx_m / COLUMN_M).clip(max=n_columns - 1)
    centre_m = np.mean(survey.offsets_m)
    while n_defects > 0:
        seed += 1
        scene = Scene(0, seed, max(200, 1000 / survey.length_m), 0)
        echoes, truth = from_simulator(Draws(seed), piece.road, survey.permittivity, scene)
        n_defects -= len(truth)
        raw = np.einsum("crs,rst->crt", echoes, to_samples)
        samples = recorded + make_interp_spline(np.arange(n_columns), raw)(places).astype(
            np.float32
        )
        samples *= recorded.any(axis=2, keepdims=True)
        offsets_m = tuple(np.subtract(survey.offsets_m, centre_m))
        changed = replace(
            survey,
            reader=lambda start, stop, own=samples: own[start:stop],
            offsets_m=offsets_m,
            road=None,
        )
        yield changed, at_depths(truth, survey.permittivity)


def untouched(field: Path) -> None:
    header("Real recording, untouched", "Length, m", "What the starter lists", "Unfamiliar, m")
    for folder in sorted(field.glob("*/*")):
        summary = raygpr.score(folder, f"memory://{folder.name}", engine="local")
        for entry in (one for one in summary.entries if one.assessed_m):
            listed = ", ".join(f"{n} {kind}" for kind, n in entry.counts.items()) or "nothing"
            row(Path(entry.source).relative_to(field), entry.assessed_m, listed, entry.unfamiliar_m)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("field", type=Path, help="The folder of real recordings.")
    parser.add_argument("study", choices=[*STUDIES, "untouched"])
    parser.add_argument("--work", type=Path, default=Path("build/planted"), help="keeps the models")
    arguments = parser.parse_args()
    if arguments.study == "untouched":
        untouched(arguments.field.resolve())
        return
    (folders, as_array), work = STUDIES[arguments.study], arguments.work / arguments.study
    splits = [halves(arguments.field / folder, work, as_array=as_array) for folder in folders]
    if not any(work.glob("model/*/manifest.json")):
        started_s = time.monotonic()
        result = raygpr.adapt([one for first, _ in splits for one in first], work / "model")
        print(
            *result.models[0].lines[-3:], f"It took {time.monotonic() - started_s:.0f} s.", sep="\n"
        )
    adapted = Models.load([work / "model"])
    header(
        "Simulated defects in", "Model", "Planted", "Recall", "Right kind", "Other findings a trial"
    )
    for folder, (_, rest) in zip(folders, splits, strict=True):
        for name, models in (("Starter", Models.load()), ("Adapted", adapted)):
            engine, results = LocalEngine(Inspector(models, Settings())), []
            for k, line in enumerate(rest):
                for survey, truth in plantings(
                    raygpr.open_survey(line),
                    adapted,
                    N_PLANTED // len(rest),
                    _FIRST_SEED + 10**4 * k,
                ):
                    results.append(compare(engine.inspect(survey).findings, truth))
            total = Comparison.total(results)
            recall, right = share(total.n_found, len(total.defects)), total.figures(1)["right_kind"]
            row(
                folder,
                name,
                len(total.defects),
                recall,
                right,
                f"{len(total.false_findings) / len(results):.2f}",
            )


if __name__ == "__main__":
    main()
