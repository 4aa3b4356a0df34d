"""One page for an evaluation: figures, curves, features by layer and the worst mistakes."""

import json
from functools import lru_cache
from typing import Any

import numpy as np
from sklearn.manifold import TSNE

from raygpr.assessment.assess import Assessment
from raygpr.core.errors import RaygprError
from raygpr.core.storage import absolute, storage_errors, write_bytes
from raygpr.datasets.preparing import Preparer
from raygpr.datasets.samples import Sample
from raygpr.evaluation.boxes import BoxResults
from raygpr.processing.tiles import CENTRE_CHANNEL
from raygpr.processing.traces import NEIGHBOURS
from raygpr.report import charts
from raygpr.report.rendering import TEMPLATES
from raygpr.runtimes.features import layer_features

_N_WORST = 12
_MOST_POINTS, _LEAST_POINTS = 600, 6


def write_evaluation(
    out: str, assessment: Assessment, summary: dict[str, Any], rounds: list[dict[str, Any]]
) -> str:
    """Write index.html, its charts as files, and the figures as JSON. Returns the page's URL."""
    results, labels, examples = assessment.results, assessment.labels, _Examples(assessment)
    curves = results.curves(np.ones(len(results)))
    confusion = summary["confusion"]
    pictures = {
        "confusion": charts.confusion(np.array(confusion["rows_are_true"]), confusion["labels"]),
        "precision-recall": charts.precision_recall(
            {labels[k]: one[0] for k, one in curves.items()}
        ),
        "loss": charts.losses(rounds) if rounds else None,
        "t-sne": _embeddings(assessment, examples),
    }
    badness = results.badness(assessment.threshold)
    worst = [k for k in np.argsort(-badness, kind="stable")[:_N_WORST] if badness[k] > 0]
    mistakes = [_mistake(assessment, examples, k) for k in worst]
    page = TEMPLATES.get_template("evaluation.html").render(
        s=summary, charts=pictures, mistakes=mistakes
    )
    files = {f"{name}.png": content for name, content in pictures.items() if content}
    files["figures.json"] = json.dumps(summary, indent=2).encode()
    with storage_errors(out, RaygprError):
        for name, content in (files | {"index.html": page.encode(errors="replace")}).items():
            write_bytes(f"{out}/{name}", content)
        return absolute(f"{out}/index.html")


class _Examples:
    """Prepares again the few examples that are shown."""

    def __init__(self, assessment: Assessment) -> None:
        prepare = Preparer(assessment.bundle.manifest, training=False)
        self._places = assessment.places
        self._samples = lru_cache(1)(lambda item: prepare(item, assessment.items[item]))

    def __call__(self, example: int) -> tuple[Sample, np.ndarray]:
        item, number, pick = self._places[example].tolist()
        return self._samples(item)[number], np.array([pick])


def _embeddings(assessment: Assessment, examples: _Examples) -> bytes | None:
    """Of a detector's true boxes, or of a classifier's examples with the classes drawn evenly."""
    results, rng = assessment.results, np.random.default_rng(0)
    if isinstance(results, BoxResults):
        order = rng.permutation([k for k, one in enumerate(results.images) if len(one.true_labels)])
        n_boxes = np.cumsum([len(results.images[k].true_labels) for k in order])
        chosen = np.sort(order[: np.searchsorted(n_boxes, _MOST_POINTS) + 1])
        boxes = [results.images[k].true_corners for k in chosen]
        classes = np.concatenate([results.images[k].true_labels for k in chosen])
    else:
        odds = 1 / np.bincount(results.true_labels)[results.true_labels]
        chosen = np.sort(
            rng.choice(len(odds), min(len(odds), _MOST_POINTS), False, odds / odds.sum())
        )
        boxes, classes = [None] * len(chosen), results.true_labels[chosen]  # type: ignore[list-item]
    if len(classes) < _LEAST_POINTS:
        return None
    inputs = (sample.whole_inputs(pick) for sample, pick in map(examples, chosen))
    features = layer_features(assessment.bundle, zip(inputs, boxes, strict=True))
    tsne = TSNE(perplexity=min(30, len(classes) / 4), init="random", random_state=0)
    points = {name: tsne.fit_transform(values) for name, values in features.items()}
    return charts.embeddings(points, classes, assessment.labels)


def _mistake(assessment: Assessment, examples: _Examples, example: int) -> dict[str, Any]:
    results, labels, manifest = assessment.results, assessment.labels, assessment.bundle.manifest
    sample, pick = examples(example)
    values = sample.inputs(pick)[0][0]
    if manifest.preparation == "lines":
        shown = values[: len(NEIGHBOURS)].T
    elif manifest.preparation == "strips":
        shown = values[CENTRE_CHANNEL] if manifest.stage == "cpyolox" else np.hstack(list(values))
    else:
        shown = values.mean(axis=0)
    boxes: list[charts.Drawn] = []
    if isinstance(results, BoxResults):
        image = results.images[example]
        kept = image.select_detections(assessment.threshold)
        found = zip(image.labels[kept], image.scores[kept], strict=True)
        boxes.append((image.true_corners, [labels[k] for k in image.true_labels], "lime"))
        boxes.append(
            (image.corners[kept], [f"{labels[k]} {score:.2f}" for k, score in found], "red")
        )
        n_right = int(image.hits[kept, 0].sum())
        caption = f"{len(image.true_labels) - n_right} missed, {kept.sum() - n_right} false"
    else:
        true, own = results.true_labels[example], results.probabilities[example]
        caption = f"{labels[true]}, taken for {labels[own.argmax()]} ({own.max():.2f})"
    name = assessment.items[sample.item].name
    return {"png": charts.example(shown, boxes), "caption": caption, "name": name}
