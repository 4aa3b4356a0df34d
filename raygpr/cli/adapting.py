"""`raygpr adapt`."""

from typing import Annotated, Any

import typer

from raygpr.cli.site_flags import with_site_flags
from raygpr.cli.training import with_extra
from raygpr.core.kinds import DISTRESS
from raygpr.core.messages import group_messages


@with_site_flags
def adapt(
    surveys: Annotated[list[str], typer.Argument(help="Radar files, or folders or URLs of them.")],
    out: Annotated[str, typer.Option(help="A new folder for the model and its chart.")],
    effort: Annotated[float, typer.Option(help="Scales the work. At 1 it takes minutes.")] = 1.0,
    seed: Annotated[int, typer.Option(min=0, max=2**32)] = 0,
    *,
    site: Any,
    road_files: Any,
) -> None:
    """Fit the starter model to your radar and roads, with no labels."""
    from raygpr.cli.console import complain, progress_bars, say
    from raygpr.core.detectability import DEPTHS

    with with_extra():
        from raygpr.api import adapting

    with progress_bars() as progress:
        result = adapting.adapt(
            surveys,
            out,
            site=site,
            road_files=road_files,
            effort=effort,
            seed=seed,
            progress=progress,
        )
    for line in group_messages(result.failures):
        complain("error", line)
    for model in result.models:
        for line in model.lines:
            say(line)
        chart = model.detectability
        say()
        say(f"Simulated defects found in {chart.kept_out_m:,g} m that was kept out, by depth:")
        say(" " * 12 + "".join(f"{depth:>15}" for depth in DEPTHS))
        for kind in DISTRESS:
            counts = (chart.count(kind=kind, depth=depth) for depth in DEPTHS)
            say(
                f"{kind:<12}"
                + "".join(
                    f"{f'{found} of {n}' if n else 'none planted':>15}" for found, n in counts
                )
            )
        say()
    say(f"Chart: {result.chart_url}")
    say(f"Model: {result.url}. Give it to `raygpr score` as --model.")
    raise typer.Exit(bool(result.failures))
