"""Measure a model folder on labelled items, with the runtime that scoring uses."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

import numpy as np
from threadpoolctl import threadpool_limits

from raygpr.assessment.tally import Results, Tally, pieces
from raygpr.bundle import Bundle
from raygpr.core.errors import DataError
from raygpr.datasets.items import Dataset, Item
from raygpr.datasets.preparing import Preparer
from raygpr.evaluation.boxes import BoxResults
from raygpr.evaluation.intervals import bootstrap
from raygpr.pipeline.local import usable_cores
from raygpr.runtimes import load_network

# With fewer groups than this, a bootstrap over them says little.
_LEAST_GROUPS = 10
_TAKES = {
    "strips": ("surveys",),
    "lines": ("surveys",),
    "traces": ("traces", "surveys"),
    "images": ("boxes", "images", "surveys"),
}


@dataclass(frozen=True)
class Assessment:
    bundle: Bundle
    items: list[Item]
    results: Results
    # For each example: its item, the sample of that item, and the example of that sample.
    places: np.ndarray

    @property
    def threshold(self) -> float:
        return self.bundle.manifest.thresholds.image

    @property
    def labels(self) -> list[str]:
        return list(self.bundle.manifest.labels)

    def figures(self) -> dict[str, float]:
        found = self.results.figures(np.ones(len(self.results)), self.threshold)
        return {name: round(value, 4) for name, value in found.items()}

    def summary(self) -> dict[str, Any]:
        results, ones = self.results, np.ones(len(self.results))
        unit, groups = self._groups()
        intervals = bootstrap(lambda weights: results.figures(weights, self.threshold), groups)
        counts, curves = results.counts(ones, self.threshold), results.curves(ones)
        boxed = isinstance(results, BoxResults)
        return {
            **self.figures(),
            "intervals": {name: np.round(pair, 4).tolist() for name, pair in intervals.items()},
            "resampled": f"{len(set(groups.tolist())):,} {unit}",
            "n_examples": len(results),
            **({"threshold": self.threshold} if boxed else {}),
            "classes": {
                label: {
                    "n": int(counts.true[k]),
                    **{name: round(float(value[k]), 4) for name, value in counts.shares().items()},
                    "ap50" if boxed else "ap": round(float(curves[k].mean()), 4),
                }
                for k, label in enumerate(self.labels)
                if k in curves
            },
            "confusion": {
                "labels": self.labels + ["nothing"] * boxed,
                "rows_are_true": results.confusion(self.threshold).tolist(),
            },
        }

    def _groups(self) -> tuple[str, np.ndarray]:
        groups = np.array([item.group for item in self.items])[self.places[:, 0]]
        for unit, members in (("groups", groups), ("files or stretches", self.places[:, 0])):
            if len(set(members.tolist())) >= _LEAST_GROUPS:
                return unit, members
        return "examples", np.arange(len(self.places))


def check_fit(bundle: Bundle, dataset: Dataset) -> None:
    manifest = bundle.manifest
    takes = set(_TAKES[manifest.preparation]) - {"images" if manifest.stage == "cpyolox" else ""}
    if manifest.unfit_for_surveys:
        takes.discard("surveys")
    if dataset.layout not in takes:
        raise DataError(
            f"{dataset.url}: it holds {dataset.layout}, and {bundle.url} takes "
            f"{' or '.join(sorted(takes))}; give data like that which it was trained on"
        )


def assess(bundle: Bundle, items: list[Item]) -> Assessment:
    network, prepare = load_network(bundle), Preparer(bundle.manifest, training=False)

    def one_item(number: int) -> Tally:
        tally = Tally(bundle.manifest)
        for k, sample in enumerate(prepare(number, items[number])):
            for picks, inputs in pieces(sample):
                tally.add(sample, k, picks, inputs[0].shape, network(*inputs))
        return tally

    whole = Tally(bundle.manifest)
    for tally in in_threads(one_item, len(items)):
        whole.outcomes += tally.outcomes
        whole.places += tally.places
    if not whole.places:
        raise DataError(f"{items[0].name}: it gives the model no examples; label more data")
    return Assessment(bundle, items, whole.results(), np.array(whole.places))


def in_threads(work: Any, n_items: int) -> Iterator[Any]:
    with threadpool_limits(1), ThreadPoolExecutor(min(usable_cores(), 8)) as pool:
        yield from pool.map(work, range(n_items))
