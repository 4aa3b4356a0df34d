"""For each model, preset and layout of data: the network, its input and its recipe."""

import statistics
from dataclasses import dataclass, replace
from typing import Any, Literal

import numpy as np

from raygpr.core.errors import DataError, ModelError
from raygpr.datasets.class_folders import traces_of
from raygpr.datasets.items import Dataset, Item, Picture, Stretch, Traces
from raygpr.models import cnn1d, cpyolox, svit
from raygpr.models.baselines import BaselineSettings
from raygpr.processing.image_input import ImageInput
from raygpr.processing.traces import TraceInput, usual_deviation
from raygpr.training import recipes
from raygpr.training.image_forms import detector_form
from raygpr.training.recipes import Recipe

_SVITS = {f"svit-{n}": n for n in svit.PAPER_LAYERS} | {"paper": 9}
_FILTERS = {f"paper-{a}-{b}": (a, b) for a, b in cnn1d.PAPER_FILTERS} | {"paper": (128, 32)}
# Of files, and of each file's traces, to find the usual trace.
_MOST_FITTED = 200
BASELINES = ("resnet18", "resnet50", "mobilenet", "vit")
PRESETS = {
    "cpyolox": ("default", "paper"),
    "svit": ("default", *_SVITS, *BASELINES),
    "cnn1d": ("default", *_FILTERS),
}
_LAYOUTS = {
    "cpyolox": ("boxes", "surveys"),
    "svit": ("images", "boxes", "surveys"),
    "cnn1d": ("traces", "surveys"),
}
_DESCRIBED = {
    "boxes": "images with boxes",
    "images": "class folders of images",
    "traces": "class folders of traces",
    "surveys": "surveys with a CSV of defects",
}


@dataclass(frozen=True)
class Design:
    architecture: Literal["cpyolox", "svit", "cnn1d", "baseline"]
    # The network's settings, but for its number of classes.
    settings: Any
    recipe: Recipe
    form: ImageInput | TraceInput | None = None


def check_preset(model: str, preset: str) -> None:
    if model not in PRESETS:
        raise ModelError(f"there is no model {model!r}; give {', '.join(PRESETS)}")
    if preset not in PRESETS[model]:
        raise ModelError(f"{model} has no preset {preset!r}; give {', '.join(PRESETS[model])}")


def check_layout(model: str, dataset: Dataset) -> None:
    if dataset.layout not in _LAYOUTS[model]:
        wanted = " or ".join(map(_DESCRIBED.__getitem__, _LAYOUTS[model]))
        raise DataError(
            f"{dataset.url}: it holds {_DESCRIBED[dataset.layout]}; give {model} {wanted}"
        )
    for item in dataset.items if model != "cnn1d" else ():
        if isinstance(item, Stretch) and item.survey.n_channels == 1:
            raise DataError(
                f"{item.survey.url}: it is a single line, which has no slices; train cnn1d on it, "
                "or set line_spacing_m if it is one of several parallel lines"
            )


def design(model: str, preset: str, items: list[Item]) -> Design:
    pictures = [item for item in items if isinstance(item, Picture)]
    if model == "cpyolox":
        return _detector(preset, pictures)
    return _classifier(preset, pictures) if model == "svit" else _tracer(preset, items)


def _detector(preset: str, pictures: list[Picture]) -> Design:
    if preset == "paper":
        form = ImageInput(416, "square", channels=3, levels="plain")
        return Design("cpyolox", cpyolox.PRESETS["paper"], recipes.PAPER_DETECTOR, form)
    if pictures:
        form = detector_form(pictures)
        return Design("cpyolox", cpyolox.PRESETS["image"], recipes.IMAGE_DETECTOR, form)
    return Design("cpyolox", cpyolox.PRESETS["compact"], recipes.TUNE_DETECTOR)


def _classifier(preset: str, pictures: list[Picture]) -> Design:
    if preset in _SVITS:
        settings = replace(svit.PRESETS["paper"], n_layers=_SVITS[preset])
        return Design(
            "svit", settings, recipes.PAPER_CLASSIFIER, ImageInput(224, "pad", levels="plain")
        )
    if preset in BASELINES:
        named = BaselineSettings(preset, 1, 2)  # type: ignore[arg-type]
        return Design("baseline", named, recipes.BASELINE, ImageInput(224, "square", surround=0.25))
    if pictures:
        settings = svit.PRESETS["image"]
        form = ImageInput(settings.image_size, "square", surround=0.25)
        return Design("svit", settings, recipes.IMAGE_CLASSIFIER, form)
    return Design("svit", svit.PRESETS["compact"], recipes.TUNE_CLASSIFIER)


def _tracer(preset: str, items: list[Item]) -> Design:
    files = [item for item in items if isinstance(item, Traces)]
    if files:
        n_recorded = files[0].shape[files[0].sample_axis]
        scale = statistics.median(file.deviation for file in files)
    elif preset == "default":
        return Design("cnn1d", cnn1d.PRESETS["line"], recipes.TUNE_LINES)
    else:
        assert isinstance(items[0], Stretch)
        n_recorded = items[0].survey.n_samples
        scale = usual_deviation(items[0].survey)
    if preset == "default":
        settings = cnn1d.PRESETS["trace"]
        form = TraceInput(n_recorded, settings.n_samples, scale or 1)
        some = [traces_of(one)[:_MOST_FITTED] for one in files[:: -(-len(files) // _MOST_FITTED)]]
        return Design("cnn1d", settings, recipes.TRACES, form.fitted(np.concatenate(some)))
    settings = replace(cnn1d.PRESETS["paper"], filters=_FILTERS[preset], n_samples=n_recorded)
    form = TraceInput(n_recorded, n_recorded, scale or 1)
    return Design("cnn1d", settings, recipes.PAPER_TRACES, form)
