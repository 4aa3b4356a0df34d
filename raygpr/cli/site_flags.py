"""Give a command a flag for each key of survey.toml, and for each road file."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any

import typer

from raygpr.core.errors import SurveyError
from raygpr.core.site_keys import MEANINGS

_ROAD_FILES = {
    "log": "A crew's log: CSV or xlsx, with a row for each survey.",
    "centrelines": "Gives route, chainage and offset: GeoPackage, GeoJSON or Shapefile.",
    "cores": "Calibrates depth: CSV or xlsx of chainage and thickness.",
    "exclusions": "Stretches to leave out: CSV or xlsx of start and end chainage.",
}
# Headings of `--help`, by the start of a key's name.
_HEADINGS = {
    "Road files": tuple(_ROAD_FILES),
    "Pavement": ("permittivity", "layers"),
    "Positions": ("crs", "position_", "antenna_"),
    "Geometry": ("trace_", "channel_", "sample_", "line_"),
    "Slice images": ("image_",),
}


def _get_heading(key: str) -> str:
    matches = (heading for heading, prefixes in _HEADINGS.items() if key.startswith(prefixes))
    return next(matches, "Route and chainage")


def with_site_flags(command: Callable[..., None]) -> Callable[..., None]:
    """The command takes them as `site` and `road_files`."""
    helps = _ROAD_FILES | MEANINGS
    flags = [
        inspect.Parameter(
            name,
            inspect.Parameter.KEYWORD_ONLY,
            default=None,
            annotation=Annotated[
                str | None,
                typer.Option(
                    help=text,
                    metavar="FILE" if name in _ROAD_FILES else "VALUE",
                    rich_help_panel=_get_heading(name),
                ),
            ],
        )
        for name, text in helps.items()
    ]

    @wraps(command)
    def flagged(**given: Any) -> None:
        from raygpr.formats import RoadFiles
        from raygpr.formats.site_file import parse_site

        try:
            site = parse_site({key: given.pop(key) for key in MEANINGS}, "the command line")
        except SurveyError as error:
            raise typer.BadParameter(str(error)) from error
        road_files = RoadFiles(**{name: given.pop(name) for name in _ROAD_FILES})
        command(**given, site=site, road_files=road_files)

    own = inspect.signature(command).parameters.values()
    parameters = [one for one in own if one.name not in ("site", "road_files")] + flags
    flagged.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    flagged.__annotations__ = {one.name: one.annotation for one in parameters}
    return flagged
