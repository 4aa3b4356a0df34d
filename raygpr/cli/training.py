"""`raygpr train` and `raygpr evaluate`."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from typing import Annotated, Any

import typer

from raygpr.cli.options import COMPUTE, EngineName
from raygpr.core.errors import ModelError

_SCHEDULE, _LABELS = "Schedule", "Labels and images"
_EXTRA = {"torch", "torchvision", "safetensors", "tensorboardX", "matplotlib", "sklearn"}


class ModelName(StrEnum):
    cpyolox = "cpyolox"
    svit = "svit"
    cnn1d = "cnn1d"


class View(StrEnum):
    horizontal = "horizontal"
    vertical = "vertical"


class Split(StrEnum):
    train = "train"
    val = "val"
    test = "test"


@contextmanager
def with_extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        if (error.name or "").partition(".")[0] not in _EXTRA:
            raise
        raise ModelError(
            f"this needs {error.name}; install raygpr with its [train] extra"
        ) from error


def train(
    model: ModelName,
    out: Annotated[str, typer.Option(help="The model folder. The same run there is resumed.")],
    data: Annotated[
        str | None, typer.Option(help="A labelled folder or URL. Without it: simulated roads.")
    ] = None,
    preset: Annotated[
        str, typer.Option(help="default, paper, svit-3, resnet18, paper-16-8 and so on.")
    ] = "default",
    epochs: Annotated[
        float | None,
        typer.Option(help="Passes over the training split.", rich_help_panel=_SCHEDULE),
    ] = None,
    steps: Annotated[
        int | None,
        typer.Option(help="Batches to learn from, for --epochs.", rich_help_panel=_SCHEDULE),
    ] = None,
    batch_size: Annotated[
        int | None, typer.Option(help="Over all workers.", rich_help_panel=_SCHEDULE)
    ] = None,
    learning_rate: Annotated[
        float | None, typer.Option(help="Replaces the preset's.", rich_help_panel=_SCHEDULE)
    ] = None,
    patience: Annotated[
        int | None,
        typer.Option(
            help="Stop after this many validations with no gain.", rich_help_panel=_SCHEDULE
        ),
    ] = None,
    seed: Annotated[int, typer.Option(min=0, max=2**32)] = 0,
    classes: Annotated[
        int | None,
        typer.Option(
            help="The paper's scheme of 5, 4 or 3 classes, or 1 to only locate.",
            rich_help_panel=_LABELS,
        ),
    ] = None,
    kind: Annotated[
        list[str] | None,
        typer.Option(
            help="LABEL=KIND: what a label's findings are called.", rich_help_panel=_LABELS
        ),
    ] = None,
    view: Annotated[
        View | None,
        typer.Option(help="What the images show, if not as guessed.", rich_help_panel=_LABELS),
    ] = None,
    image_length_m: Annotated[
        float | None,
        typer.Option(
            help="The road that one horizontal slice image shows.", rich_help_panel=_LABELS
        ),
    ] = None,
    pretrained: Annotated[
        bool, typer.Option("--pretrained", help="Download ImageNet weights for a baseline.")
    ] = False,
    engine: Annotated[
        EngineName,
        typer.Option(
            help="auto uses Ray for several workers, a cluster or a large set.",
            rich_help_panel=COMPUTE,
        ),
    ] = EngineName.auto,
    workers: Annotated[
        int | None, typer.Option(min=1, help="Default: one, or one a GPU.", rich_help_panel=COMPUTE)
    ] = None,
    gpus: Annotated[
        int | None,
        typer.Option(min=0, help="Default: all that are running.", rich_help_panel=COMPUTE),
    ] = None,
    wait_s: Annotated[
        float, typer.Option(min=1, help="For a busy or growing cluster.", rich_help_panel=COMPUTE)
    ] = 600,
    restart: Annotated[
        bool, typer.Option("--restart", help="Replace the run or the model that is in --out.")
    ] = False,
) -> None:
    """Train a model on labelled data, and write a model folder."""
    from raygpr.cli.console import complain, progress_bars, say
    from raygpr.training.options import Options

    if bad := next((pair for pair in kind or () if "=" not in pair), None):
        raise typer.BadParameter(f"--kind {bad}: write it as LABEL=KIND")
    pairs = (pair.rpartition("=") for pair in kind or ())
    options = Options(
        preset.casefold(),
        epochs,
        steps,
        batch_size,
        learning_rate,
        patience,
        seed,
        classes,
        {label: name.strip().casefold() for label, _, name in pairs},
        view.value if view else None,
        image_length_m,
        pretrained,
    )
    with with_extra():
        from raygpr.api import training

    with progress_bars() as progress:

        def show(done: Any) -> None:
            name, score = next(iter(done.val.items()))
            loss = "" if done.train_loss is None else f"loss {done.train_loss:.3f}, "
            complain(
                f"step {done.step:,} of {done.n_steps:,}",
                f"{loss}validation loss {done.val_loss:.3f} and {name} {score:.3f}"
                f"{', kept' * done.kept} ({done.seconds:.0f} s)",
            )
            progress("Training", done.step / done.n_steps)

        progress("Training", 0)
        trained = training.train(
            model.value,
            data,
            out,
            options,
            engine=engine.value,
            workers=workers,
            gpus=gpus,
            wait_s=wait_s,
            restart=restart,
            on_note=lambda line: complain("note", line),
            on_round=show,
            on_warning=lambda message: complain("warning", message),
        )
    manifest, last = trained.bundle.manifest, trained.rounds[-1]
    kept = max(one.step for one in trained.rounds if one.kept)
    early = ", and stopped early" * (last.step < last.n_steps)
    say(f"Trained {model.value} for {last.step:,} steps{early}. Kept the weights of step {kept:,}.")
    named = (
        label + f" ({kind})" * (kind not in (None, label))
        for label, kind in manifest.labels.items()
    )
    say(f"Classes:     {', '.join(named)}")
    say(f"Validation:  {_figures(manifest.scores)}{' (simulated)' * manifest.simulated}")
    say(f"Model:       {trained.bundle.url}")
    say(f"TensorBoard: {trained.bundle.url}/run/tensorboard")


def evaluate(
    data: Annotated[str, typer.Option(help="A labelled folder or URL.")],
    model: Annotated[
        list[str] | None,
        typer.Option(help="From train or adapt. Give a second to measure the two together."),
    ] = None,
    split: Split = Split.test,
    out: Annotated[str | None, typer.Option(help="A folder for a page of charts.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Measure a model on labelled data."""
    from raygpr.api import evaluating
    from raygpr.cli.console import complain, say

    with with_extra():
        summary = evaluating.evaluate(model or (), data, split=split.value, out=out)
    for line in summary["notes"]:
        complain("note", line)
    if as_json:
        print(json.dumps(summary, indent=2))
        return
    simulated = "simulated " * summary["simulated"]
    say(f"{summary['n_examples']:,} examples of the {simulated}{split.value} split.")
    say(f"Intervals are 95 %, from drawing its {summary['resampled']} again.")
    for name, (low, high) in summary["intervals"].items():
        say(f"{name:<12}{summary[name]:.3f}  ({low:.3f} to {high:.3f})")
    labels, rows = summary["confusion"].values()
    width = max(map(len, labels)) + 2
    say()
    for label, figures in summary["classes"].items():
        say(f"{label:<{width}}{_figures(figures)}")
    say()
    say("Each true class, as it was found:")
    for label, row in zip(labels, rows, strict=True):
        if found := [f"{n:,} {name}" for name, n in zip(labels, row, strict=True) if n]:
            say(f"{label:<{width}}{', '.join(found)}")
    say()
    for key, title in (("by_defect", "The whole pipeline, by defect"), ("cascade", "Both models")):
        if key in summary:
            say(f"{title}: {_figures(summary[key])}")
    say(f"Charts: {summary['page']}" if out else "For charts and the worst mistakes, give --out.")


def _figures(values: dict[str, Any]) -> str:
    return ", ".join(
        f"{name} {value:,}" if isinstance(value, int) else f"{name} {value:.3f}"
        for name, value in values.items()
        if isinstance(value, int | float)
    )
