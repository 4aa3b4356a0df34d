"""Recall on simulated test roads with another gain, polarity or direction, or a dead channel."""

import argparse
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace

import numpy as np
import pyarrow as pa
from runs import header, row
from threadpoolctl import threadpool_limits

import raygpr
from raygpr.core.schemas import FINDINGS
from raygpr.core.survey import Survey
from raygpr.evaluation.defects import Comparison, compare
from raygpr.pipeline.local import usable_cores
from raygpr.simulate import Road, Scene
from raygpr.simulate.suites import ROAD_M, reporting_scenes

REVERSED = "Driven the other way"
CHANGES: dict[str, Callable[[np.ndarray], np.ndarray]] = {
    "As recorded": lambda samples: samples,
    "Ten times the gain": lambda samples: 10 * samples,
    "A tenth of the gain, in whole counts": lambda samples: np.rint(samples / 10),
    "Polarity flipped": np.negative,
    REVERSED: lambda samples: samples[::-1, ::-1],
    "The middle channel dead": lambda samples: (
        samples * (np.arange(samples.shape[1]) != samples.shape[1] // 2)[:, None]
    ),
}


def turned(survey: Survey, truth: pa.Table) -> tuple[Survey, pa.Table]:
    lead_m = max(survey.leads_m)
    end_m, columns = (survey.n_traces - 1) * survey.dx_m + lead_m, truth.to_pydict()
    for low, high, about in (
        ("chainage_start_m", "chainage_end_m", end_m),
        ("offset_min_m", "offset_max_m", 0),
    ):
        columns[low], columns[high] = (about - truth[name].to_numpy() for name in (high, low))
    return replace(survey, leads_m=tuple(lead_m - one for one in survey.leads_m[::-1])), pa.table(
        columns, truth.schema
    )


@threadpool_limits.wrap(1)
def measure(scene: Scene) -> list[Comparison]:
    road, results = Road(scene), []
    recorded = road.survey()
    for name, change in CHANGES.items():
        samples = change(recorded.read().samples).astype(np.float32)
        survey = replace(recorded, reader=lambda start, stop, own=samples: own[start:stop])
        survey, truth = turned(survey, road.truth) if name == REVERSED else (survey, road.truth)
        try:
            findings = raygpr.inspect(survey)
        except raygpr.NotAssessedError:  # three channels are too few, and all its defects are lost
            findings = FINDINGS.empty_table()
        results.append(compare(findings, truth))
    return results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--roads", type=int, default=16, help="Of those with distress.")
    n_roads = parser.parse_args().roads
    scenes = [scene for scene in reporting_scenes(2 * n_roads) if scene.defects_per_km][:n_roads]
    with ProcessPoolExecutor(usable_cores()) as pool:
        roads = list(pool.map(measure, scenes))
    header("Simulated", "Defects", "Recall", "False a km", "Right kind")
    for name, parts in zip(CHANGES, zip(*roads, strict=True), strict=True):
        row(name, *Comparison.total(list(parts)).figures(n_roads * ROAD_M / 1000).values())


if __name__ == "__main__":
    main()
