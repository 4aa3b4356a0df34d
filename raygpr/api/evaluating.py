"""Measure models on labelled data that they have not learnt from."""

from collections.abc import Iterable
from itertools import compress
from typing import Any, Literal

from raygpr.api.scoring import listed
from raygpr.assessment import cascade
from raygpr.assessment.assess import assess, check_fit
from raygpr.assessment.image_cascade import on_images
from raygpr.assessment.record import Record
from raygpr.bundle import Bundle
from raygpr.core.errors import DataError, ModelError
from raygpr.core.storage import Url
from raygpr.datasets import Dataset, open_dataset
from raygpr.datasets.duplicates import among
from raygpr.datasets.items import Item, Picture
from raygpr.datasets.splits import with_splits
from raygpr.stages import Models


def evaluate(
    models: Url | Iterable[Url],
    data: Url,
    *,
    split: Literal["train", "val", "test"] = "test",
    out: Url | None = None,
) -> dict[str, Any]:
    """The first model's figures, and those of all the models together.

    With no models it measures the starter. `out` is a folder for a page of charts.
    """
    directories = [Bundle.load_all([url]) for url in listed(models)]
    stages = {bundle.manifest.stage for directory in directories for bundle in directory}
    dataset = open_dataset(data, arrays_only=bool(stages) and "cnn1d" not in stages)
    on_lines, notes = any(item.is_line for item in dataset.items), list(dataset.notes)
    bundles = [
        bundle
        for directory in directories
        for bundle in _select_networks(directory, notes, on_lines=on_lines)
    ] or [Bundle.starter("cnn1d" if on_lines else "cpyolox")]
    if len({bundle.manifest.stage for bundle in bundles}) < len(bundles):
        raise ModelError("two of the models do the same job; evaluate them one at a time")
    for bundle in bundles:
        check_fit(bundle, dataset)
    records = [Record.load(bundle.url) for bundle in bundles]
    items = _chosen(dataset, split, [mark for record in records for mark in record.seen], notes)
    if on_lines and bundles[0].manifest.view != "trace":
        raise DataError(f"{dataset.url}: single lines have no slices; give a cnn1d model")

    assessment = assess(bundles[0], items)
    if not assessment.results.confusion(1)[: len(assessment.labels)].any():
        raise DataError(f"{dataset.url}: its {split} split has nothing labelled; label some of it")
    summary = {
        "model": bundles[0].url,
        "data": dataset.url,
        "split": split,
        "simulated": dataset.simulated,
        **assessment.summary(),
        **_together(bundles, dataset, items),
        "notes": notes,
    }
    if out is not None:
        from raygpr.report.evaluation import write_evaluation

        summary["page"] = write_evaluation(str(out), assessment, summary, records[0].rounds)
    return summary


def _select_networks(bundles: list[Bundle], notes: list[str], *, on_lines: bool) -> list[Bundle]:
    """Return those of one directory's networks that fit the data. `adapt` writes up to three."""
    selected = [bundle for bundle in bundles if (bundle.manifest.stage == "cnn1d") == on_lines]
    if selected and (skipped := [bundle.url for bundle in bundles if bundle not in selected]):
        layout = "lines" if on_lines else "arrays"
        notes.append(f"the data holds {layout}, so these are not measured: {', '.join(skipped)}")
    return selected or bundles


def _chosen(dataset: Dataset, split: str, seen: list[str], notes: list[str]) -> list[Item]:
    """A folder with no splits is all test data, but for what the models have learnt from."""
    if split == "test" and not dataset.has_splits:
        items = dataset.items
        if any(among(items, seen)):
            # Split as training split it, so that the gaps between splits are left out again.
            items = with_splits(dataset).items
            items = [one for one, known in zip(items, among(items, seen), strict=True) if not known]
            notes.append(
                f"{len(dataset.items) - len(items):,} items were learnt from, and are left out"
            )
    else:
        items = (dataset if split == "test" else with_splits(dataset)).split(split)
        if split == "test" and (known := list(compress(items, among(items, seen)))):
            notes.append(f"{len(known):,} test items were learnt from, such as {known[0].name}")
    if not items:
        raise DataError(
            f"{dataset.url}: its {split} split is empty; add data that the model has not learnt "
            "from, or choose another --split"
        )
    return items


def _together(bundles: list[Bundle], dataset: Dataset, items: list[Item]) -> dict[str, Any]:
    if dataset.layout == "surveys":
        models = Models.of(bundles)
        stretches = cascade.scoreable(models, items)
        return {"by_defect": cascade.summary(models, stretches)} if stretches else {}
    by_stage = {bundle.manifest.stage: bundle for bundle in bundles}
    if dataset.layout == "boxes" and len(by_stage) == 2:
        pictures = [item for item in items if isinstance(item, Picture)]
        return {"cascade": on_images(by_stage["cpyolox"], by_stage["svit"], pictures)}
    return {}
