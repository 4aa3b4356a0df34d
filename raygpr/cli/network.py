"""`raygpr report`, `export` and `review`."""

import getpass
import warnings
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, Any

import typer

from raygpr.cli.options import Chainage
from raygpr.core.dates import parse_date
from raygpr.core.messages import group_messages

if TYPE_CHECKING:
    from raygpr.network import Network


class Style(StrEnum):
    k = "k"
    m = "m"
    mi = "mi"


class Table(StrEnum):
    findings = "findings"
    sections = "sections"
    coverage = "coverage"
    raw_findings = "raw_findings"


_FILTERS = "Filters"
_Inventory = Annotated[str, typer.Argument(help="The folder that was score's --out.")]
_Section = Annotated[str, typer.Option(help="A section's length: 100m, 1km or 0.1mi.")]
_Weights = Annotated[str | None, typer.Option(metavar="FILE", help="TOML of weights for the rank.")]
_Style = Annotated[
    Style | None, typer.Option(help="K12+345, metres or miles.", case_sensitive=False)
]
_Names = Annotated[
    list[str] | None,
    typer.Option(help="Only these. Give it once for each.", rich_help_panel=_FILTERS),
]
_Day = Annotated[
    object,
    typer.Option(
        parser=parse_date, metavar="DATE", help="Of the survey.", rich_help_panel=_FILTERS
    ),
]


def _warn(network: Network) -> None:
    from raygpr.cli.console import complain

    for line in group_messages(network.notes):
        complain("warning", line)


def report(
    inventory: _Inventory,
    out: Annotated[str, typer.Option(help="The folder for the pages.")],
    section: _Section = "100m",
    weights: _Weights = None,
    chainage_style: _Style = None,
) -> None:
    """Write the network's report: worst sections, strip charts, maps, and each defect's views."""
    from raygpr.api.reporting import write_report
    from raygpr.cli.console import progress_bars, say
    from raygpr.network import Network, Weights

    chosen, network = Weights.read(weights) if weights else None, Network(inventory)
    style: Any = chainage_style.value if chainage_style else None
    with progress_bars() as progress:
        url = write_report(
            network, out, section=section, weights=chosen, chainage_style=style, progress=progress
        )
    _warn(network)
    say(f"Open {url}")


def export(
    inventory: _Inventory,
    file: Annotated[str, typer.Argument(help="Ends in .csv, .xlsx, .gpkg, .geojson or .kml.")],
    table: Annotated[
        list[Table] | None,
        typer.Option(help="Without it, findings; xlsx and gpkg also get sections and coverage."),
    ] = None,
    route: _Names = None,
    direction: _Names = None,
    lane: _Names = None,
    kind: _Names = None,
    status: _Names = None,
    review: _Names = None,
    start: Chainage = None,
    end: Chainage = None,
    since: _Day = None,
    until: _Day = None,
    min_confidence: Annotated[
        float | None,
        typer.Option(
            min=0, max=1, help="Leave out less confident findings.", rich_help_panel=_FILTERS
        ),
    ] = None,
    distress_only: Annotated[
        bool,
        typer.Option(
            "--distress-only",
            help="No look-alikes, and nothing that was rejected or is no longer seen.",
            rich_help_panel=_FILTERS,
        ),
    ] = False,
    bbox: Annotated[
        str | None,
        typer.Option(
            metavar="W,S,E,N", help="A bounding box in degrees of WGS84.", rich_help_panel=_FILTERS
        ),
    ] = None,
    section: _Section = "100m",
    weights: _Weights = None,
    chainage_style: _Style = None,
    crs: Annotated[str | None, typer.Option(help="A map grid, as EPSG:32633.")] = None,
) -> None:
    """Write findings, sections or coverage for a spreadsheet or a GIS."""
    from raygpr.api import exporting
    from raygpr.cli.console import complain, say
    from raygpr.network import Filter, Network, Weights
    from raygpr.network.filters import parse_bbox

    names = (one or () for one in (route, direction, lane, kind, status, review))
    limits: tuple[Any, ...] = (*names, start, end, since, until, min_confidence, distress_only)
    limits += (None if bbox is None else parse_bbox(bbox),)
    with warnings.catch_warnings(
        record=True, action="always", category=exporting.DatumWarning
    ) as caught_warnings:
        counts = exporting.export(
            network := Network(inventory),
            file,
            tables=[one.value for one in table or ()],
            where=Filter(*limits),
            section=section,
            weights=Weights.read(weights) if weights else None,
            chainage_style=chainage_style.value if chainage_style else None,
            crs=crs,
        )
    for warning in caught_warnings:
        complain("warning", str(warning.message))
    _warn(network)
    say(
        f"Wrote {file}: "
        + ", ".join(f"{n_rows:,} rows of {name}" for name, n_rows in counts.items())
    )


def review(
    inventory: _Inventory,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any that is free.")] = 8100,
    reviewer: Annotated[str | None, typer.Option(help="Without it, your login name.")] = None,
    route: _Names = None,
) -> None:
    """Confirm, reject or relabel findings in a browser, and mark missed ones."""
    from raygpr.cli.console import say
    from raygpr.network import Filter, Network
    from raygpr.network.caching import CachingStore
    from raygpr.review.app import serve_reviews
    from raygpr.review.desk import Desk

    desk = Desk(Network(CachingStore(inventory)), Filter(route or ()))
    serve_reviews(
        desk, reviewer or getpass.getuser(), port, lambda url: say(f"Open {url} (Ctrl+C ends it)")
    )
