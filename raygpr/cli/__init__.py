"""The `raygpr` command. Commands import what they use, so that `--help` answers at once."""

import atexit
import gc
import sys
from enum import StrEnum
from math import inf
from typing import Annotated, Any

import typer

from raygpr import __version__
from raygpr.cli import adapting, network, serving, training
from raygpr.cli.help import Command, CommandList
from raygpr.cli.options import (
    COMPUTE,
    Chainage,
    EngineName,
    ModelFolders,
    RuntimeChoice,
    RuntimeName,
)
from raygpr.cli.site_flags import with_site_flags
from raygpr.core.defaults import WINDOW_M
from raygpr.core.errors import RaygprError, UsageError
from raygpr.core.run_log import LOGGER

app = typer.Typer(
    cls=CommandList,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
_FAILED, _WRONG_CALL = 1, 2
_OBJECTS_TO_A_COLLECTION = 50_000


class View(StrEnum):
    horizontal = "horizontal"
    vertical = "vertical"
    both = "both"


class FullWave(StrEnum):
    line = "line"
    cavity = "cavity"
    scenes = "scenes"
    targets = "targets"


_Length = Annotated[float, typer.Option(min=1.5, max=200_000, help="The road's length.")]
_Seed = Annotated[
    int, typer.Option(min=0, help="Chooses the pavement, the antenna and the defects.")
]


def _show_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"raygpr {__version__}")
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Find distress inside highway pavement from ground-penetrating radar."""


def demo(
    out: Annotated[
        str, typer.Option(help="The folder for the survey and its inventory.")
    ] = "raygpr-demo",
    length_m: _Length = 1000.0,
    seed: _Seed = 0,
    engine: EngineName = EngineName.ray,
) -> None:
    """Simulate a road, score it, and compare the findings with the truth."""
    from raygpr.cli.demo import run_demo

    raise typer.Exit(_FAILED * run_demo(out, length_m, seed, engine.value))


@with_site_flags
def info(
    survey: Annotated[str, typer.Argument(help="A radar file, or a directory of surveys.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    full: Annotated[
        bool, typer.Option("--full", help="Check every trace of a long survey.")
    ] = False,
    *,
    site: Any,
    road_files: Any,
) -> None:
    """Describe a survey or a directory of surveys, and check what can be assessed."""
    from raygpr.cli.info import show_info

    raise typer.Exit(_FAILED * show_info(survey, site, road_files, as_json=as_json, in_full=full))


@with_site_flags
def slices(
    source: Annotated[str, typer.Argument(help="A radar file, or a folder of them.")],
    out: Annotated[str, typer.Option(help="The folder for the images.")],
    view: Annotated[View, typer.Option(help="Time slices, B-scans or both.")] = View.both,
    length_m: Annotated[float, typer.Option(min=1, max=400, help="The road in each image.")] = 20.0,
    slice_step: Annotated[int, typer.Option(min=1, help="In quarters of the radar's period.")] = 2,
    channel_step: Annotated[int, typer.Option(min=1, help="Between vertical sections.")] = 1,
    start: Chainage = None,
    end: Chainage = None,
    *,
    site: Any,
    road_files: Any,
) -> None:
    """Write slices and vertical sections as images, to label in LabelImg or CVAT."""
    from raygpr.api.slicing import write_slices
    from raygpr.cli.console import progress_bars, say
    from raygpr.datasets.exporting import Cutting

    views = ("horizontal", "vertical") if view == View.both else (view.value,)
    ends_m = sorted((-inf if start is None else start, inf if end is None else end))
    cutting = Cutting(views, length_m, slice_step, channel_step, *ends_m)
    with progress_bars() as progress:
        n_images = write_slices(
            source, out, cutting, site=site, road_files=road_files, progress=progress
        )
    say(f"Wrote {n_images:,} images to {out}. Label them, and give that folder to train's --data.")


def simulate(
    out: Annotated[str, typer.Argument(help="A folder or URL.")],
    length_m: _Length = 1000.0,
    seed: _Seed = 0,
) -> None:
    """Write a simulated road as MALA array files, with its truth."""
    from raygpr.cli.demo import run_simulation

    run_simulation(out, length_m, seed)


def gprmax(
    what: Annotated[
        FullWave,
        typer.Argument(help="The 1D-CNN paper's line or cavity, varied scenes, or targets."),
    ],
    out: Annotated[str, typer.Argument(help="A folder or URL. An interrupted run resumes.")],
    count: Annotated[int, typer.Option(min=1, max=100_000, help="Of scenes.")] = 168,
    seed: Annotated[int, typer.Option(min=0, help="Of scenes.")] = 0,
) -> None:
    """Compute labelled data with the full-wave simulator gprMax."""
    from raygpr.cli.demo import run_gprmax

    run_gprmax(what.value, out, count, seed)


@with_site_flags
def score(
    sources: Annotated[
        list[str],
        typer.Argument(help="Survey files, slice images, or folders or URLs of them."),
    ],
    out: Annotated[str, typer.Option(help="The inventory to make or add to.")],
    model: ModelFolders = None,
    force_model: Annotated[
        bool, typer.Option("--force-model", help="Use a model that failed validation.")
    ] = False,
    engine: Annotated[
        EngineName,
        typer.Option(
            help="auto uses Ray for large jobs, or when RAY_ADDRESS is set.",
            rich_help_panel=COMPUTE,
        ),
    ] = EngineName.auto,
    runtime: RuntimeChoice = RuntimeName.auto,
    window_m: Annotated[
        float,
        typer.Option(
            min=1,
            help="The longest stretch that a worker holds in memory.",
            rich_help_panel=COMPUTE,
        ),
    ] = WINDOW_M,
    trace_map: Annotated[
        bool, typer.Option("--trace-map", help="Also map the 1D-CNN's class for every trace.")
    ] = False,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="List what would be scored, and write nothing.")
    ] = False,
    reset_metadata: Annotated[
        bool,
        typer.Option("--reset-metadata", help="Remove the stored metadata that this run omits."),
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the summary as JSON.")] = False,
    wait_s: Annotated[
        float,
        typer.Option(
            min=1,
            max=86_400,
            help="How long to wait for a cluster's first worker.",
            rich_help_panel=COMPUTE,
        ),
    ] = 600.0,
    *,
    site: Any,
    road_files: Any,
) -> None:
    """Find the defects in surveys, and write an inventory and a report."""
    from raygpr.cli.scoring import run_scoring
    from raygpr.pipeline.plan import Settings

    settings = Settings(window_m, runtime.value, trace_map=trace_map, force_model=force_model)
    summary = run_scoring(
        sources,
        out,
        models=model or (),
        engine=engine.value,
        site=site,
        road_files=road_files,
        settings=settings,
        dry_run=dry_run,
        reset_metadata=reset_metadata,
        wait_s=wait_s,
        as_json=as_json,
    )
    raise typer.Exit(_FAILED * bool(summary.failures))


def withdraw(
    inventory: Annotated[str, typer.Argument(help="The directory that was score's --out.")],
    surveys: Annotated[
        list[str], typer.Argument(help="Survey ids, or the paths of surveys or failed files.")
    ],
    undo: Annotated[bool, typer.Option("--undo", help="Put them back.")] = False,
) -> None:
    """Take surveys or failed files out of every table and report. Nothing is deleted."""
    from raygpr.api import withdrawing
    from raygpr.cli.console import say

    withdrawal = withdrawing.withdraw(inventory, surveys, undo=undo)
    verb = "Restored" if undo else "Withdrew"
    for survey_id, source in withdrawal.surveys.items():
        say(f"{verb} survey {survey_id}: {source}")
    for source in withdrawal.failed_sources:
        say(f"{verb} the failure of {source}")


for function, arguments in (
    (demo, "--length-m 500"),
    (info, "day-1/"),
    (score, "day-1/ --out inventory --route G45 --start-chainage K12+345"),
    (network.report, "inventory --out report"),
    (network.review, "inventory --route G45"),
    (network.export, "inventory defects.gpkg --distress-only"),
    (withdraw, "inventory day-1/LINE007.DZT"),
    (serving.serve, "--inventory inventory --root /data/surveys"),
    (adapting.adapt, "day-1/ --out my-model"),
    (slices, "day-1/ --out images --view horizontal"),
    (training.train, "cpyolox --data labelled/ --out my-detector"),
    (training.evaluate, "--model my-detector --data labelled/ --out charts"),
    (simulate, "my-survey/ --length-m 200"),
    (gprmax, "scenes scenes/ --count 24"),
):
    app.command(cls=Command, epilog=f"raygpr {function.__name__} {arguments}")(function)


def _freeze_gc() -> None:
    """Skip the final collection, unless Triton's bindings would then report leaks on stderr."""
    if "triton" not in sys.modules:
        gc.freeze()


def main(arguments: list[str] | None = None) -> None:
    # Looking for garbage among the libraries' objects is much of a short command's time.
    gc.set_threshold(_OBJECTS_TO_A_COLLECTION)
    atexit.register(_freeze_gc)
    try:
        app(arguments, prog_name="raygpr")
    except RaygprError as error:
        from raygpr.cli.console import complain

        for line in error.args:
            complain("error", str(line))
        sys.exit(_WRONG_CALL if isinstance(error, UsageError) else _FAILED)
    except Exception as error:
        from raygpr.cli.console import complain

        LOGGER.exception("unexpected error")
        cause = " ".join(str(error).split())
        complain("error", f"{type(error).__name__}: {cause}; give --verbose for the traceback")
        sys.exit(_FAILED)
