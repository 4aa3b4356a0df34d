"""A run as a value: everything that a worker needs, settled before any work starts."""

import math
from dataclasses import asdict, astuple, dataclass, field, replace
from typing import Any

from raygpr.bundle import Bundle, Manifest, Supported, Thresholds
from raygpr.core.errors import DataError, ModelError
from raygpr.core.kinds import BACKGROUND
from raygpr.datasets import labels as naming
from raygpr.datasets.items import Dataset, Item, Picture, Stretch
from raygpr.datasets.preparing import Preparer
from raygpr.formats.identity import digest
from raygpr.processing.image_input import ImageInput
from raygpr.processing.traces import TraceInput
from raygpr.training import image_forms
from raygpr.training.options import Options
from raygpr.training.presets import BASELINES, Design, check_layout, design
from raygpr.training.recipes import Recipe

_MOST_CLASSES = 1000
_N_VALIDATIONS = 20
# What the grid itself can take. A model that learnt from images or bare traces knows no more.
_ANY_SURVEY = Supported(
    n_channels=(4, 256),
    centre_mhz=(50, 10_000),
    trace_spacing_m=(0.0005, 0.105),
    channel_spacing_m=(0.01, 0.5),
    length_m=(1.4, 1_000_000),
)


@dataclass(frozen=True)
class Job:
    manifest: Manifest
    recipe: Recipe
    seed: int
    # The width of a training image.
    canvas_px: int = 0
    # Where the weights start, if not at random.
    start: Bundle | None = field(default=None, repr=False)
    pretrained: bool = False
    # From the training and validation data.
    fingerprint: str = ""
    n_val_items: int = 1

    def epoch_steps(self, n_examples: int) -> int:
        return math.ceil(n_examples / self.recipe.batch_size)

    def n_steps(self, n_examples: int) -> int:
        least, most = self.recipe.step_range
        return math.ceil(min(max(self.recipe.epochs * self.epoch_steps(n_examples), least), most))

    def round_steps(self, n_examples: int) -> int:
        """Steps from one validation and checkpoint to the next."""
        if self.recipe.is_papers:
            return self.epoch_steps(n_examples)
        return max(10, math.ceil(self.n_steps(n_examples) / _N_VALIDATIONS))

    def configuration(self) -> dict[str, Any]:
        """What must be the same for a run to resume. Where its data lies may change."""
        return {
            "data": self.fingerprint,
            **self.manifest.model_dump(mode="json", exclude={"trained_on"}),
            **{name: repr(value) for name, value in asdict(self.recipe).items()},
            "seed": self.seed,
            "pretrained": self.pretrained,
            "starter": self.start and digest(*self.start.contents.values()),
        }


def plan_job(model: str, dataset: Dataset, options: Options, notes: list[str]) -> Job:
    """`dataset` has its splits."""
    check_layout(model, dataset)
    if options.pretrained and options.preset not in BASELINES:
        raise ModelError(
            f"only {', '.join(BASELINES)} have pretrained weights; give one as --preset"
        )
    train, val = dataset.split("train"), dataset.split("val")
    merged = naming.merges(dataset, options.classes)
    labels = _labels(model, naming.renamed(dataset, merged), options)
    chosen = design(model, options.preset, train)
    start = None if chosen.form else Bundle.starter(model)
    pictures = [item for item in train if isinstance(item, Picture)]
    view: Any = "trace" if model == "cnn1d" else "horizontal"
    form, settings = chosen.form, asdict(replace(chosen.settings, n_classes=len(labels)))
    if isinstance(form, ImageInput) and pictures:
        view = options.view or image_forms.guess_view(pictures)
        form = image_forms.with_scale(form, pictures, options.image_length_m)
        form = (
            replace(form, levels="clutter")
            if (view, form.levels) == ("horizontal", "centred")
            else form
        )
        settings["n_views" if chosen.architecture == "svit" else "in_channels"] = form.channels
        if chosen.architecture == "svit" and not settings["stem"]:  # the paper's takes grey
            form, settings["n_views"] = replace(form, channels=1), 1
        notes += _view_notes(view, form, options)
    manifest = Manifest(
        architecture=chosen.architecture,
        settings=settings,
        view=view,
        preparation=_preparation(chosen),
        images=form if isinstance(form, ImageInput) else None,
        traces=form if isinstance(form, TraceInput) else None,
        labels=labels,
        merged=merged,
        thresholds=start.manifest.thresholds if start else Thresholds(box=0.05),
        supported=_supported(model, start, train),
        trained_on=f"{dataset.url.rpartition('/')[2]}, with preset {options.preset}"
        + ", from the starter model" * bool(start),
        simulated=dataset.simulated,
    )
    for item in val + dataset.split("test"):
        for label in item.labels:
            Preparer(manifest, training=False).place(label, item)
    return Job(
        manifest,
        _recipe(chosen.recipe, options),
        options.seed,
        image_forms.canvas_px(form, pictures) if isinstance(form, ImageInput) else 0,
        start,
        options.pretrained,
        digest(*sorted(map(_content, train + val))),
        len(val),
    )


def _labels(model: str, dataset: Dataset, options: Options) -> dict[str, str | None]:
    """Those with training examples. A kind that nobody labelled is not learnt, and not sought."""
    for split in ("train", "val"):
        items = dataset.split(split)
        if not any(item.labels for item in items):
            if any(isinstance(item, Picture) and item.ignore_regions for item in items):
                raise DataError(
                    f"{dataset.url}: every box of the {split} split is marked iscrowd, ignore or "
                    "difficult; clear that flag on the boxes to learn from"
                )
            cause = "has nothing labelled" if items else "is empty"
            raise DataError(
                f"{dataset.url}: the {split} split {cause}; label more data, in more places"
            )
    names = sorted(
        {label for item in dataset.split("train") for label in item.labels}, key=naming.key
    )
    if unknown := {*map(naming.key, options.kinds)} - {*map(naming.key, names)}:
        raise DataError(
            f"{dataset.url}: no label is {min(unknown)!r}; its labels are {', '.join(names)}"
        )
    labels = {name: naming.kind_of(name, options.kinds) for name in names}
    if dataset.layout == "surveys":
        if BACKGROUND in labels.values():
            raise DataError(f"{dataset.url}: to mark road as sound, call it `sound` in the CSV")
        labels |= {BACKGROUND: None} if model != "cpyolox" else {}
    if not 1 + (model != "cpyolox") <= len(labels) <= _MOST_CLASSES:
        raise DataError(
            f"{dataset.url}: it has {len(labels):,} classes; give {model} 2 to {_MOST_CLASSES:,}"
        )
    return labels


def _preparation(chosen: Design) -> Any:
    if chosen.form:
        return "images" if isinstance(chosen.form, ImageInput) else "traces"
    return "lines" if chosen.architecture == "cnn1d" else "strips"


def _view_notes(view: str, form: ImageInput, options: Options) -> list[str]:
    notes = []
    if not options.view:
        seen = (
            "vertical sections, so `score` will"
            if view == "vertical"
            else "horizontal slices, so `score` can"
        )
        use = "not take" if view == "vertical" else "take"
        notes.append(f"the images look like {seen} {use} this model; if not, give --view")
    if view == "horizontal" and not options.image_length_m:
        notes.append(
            f"a slice is taken to show {form.slice_length_m:g} m; if not, give --image-length-m"
        )
    return notes


def _supported(model: str, start: Bundle | None, train: list[Item]) -> Supported:
    """A model that learnt from surveys is held to within an octave of their frequencies."""
    ranges: dict[str, Any] = {"n_channels": (1, 1)} if model == "cnn1d" else {}
    centres = [1000 * one.calibration.echo.centre_ghz for one in train if isinstance(one, Stretch)]
    if centres:
        ranges["centre_mhz"] = (round(min(centres) / 2), round(max(centres) * 2))
    return (start.manifest.supported if start else _ANY_SURVEY).model_copy(update=ranges)


def _recipe(recipe: Recipe, options: Options) -> Recipe:
    if options.epochs:
        recipe = replace(recipe, epochs=options.epochs, step_range=(1, math.inf))
    if options.steps:
        recipe = replace(recipe, step_range=(options.steps, options.steps))
    if options.learning_rate:
        scale = options.learning_rate / recipe.learning_rates[0]
        recipe = replace(recipe, learning_rates=tuple(scale * one for one in recipe.learning_rates))
    return replace(
        recipe,
        batch_size=options.batch_size or recipe.batch_size,
        patience=options.patience or recipe.patience,
    )


def _content(item: Item) -> str:
    places = item.bounds if isinstance(item, Stretch) else getattr(item, "boxes", None)
    regions = item.ignore_regions if isinstance(item, Picture) else ()
    coordinates = b"" if places is None else places.tobytes()
    return digest(item.split, item.mark, item.labels, coordinates, *map(astuple, regions))
