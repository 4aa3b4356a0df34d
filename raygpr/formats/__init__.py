"""Find radar surveys and open them. Opening reads headers and positions."""

from raygpr.formats.discovery import Finder, find_sources
from raygpr.formats.opening import as_scored, open_source, open_survey, open_surveys
from raygpr.formats.road_files import RoadFiles
from raygpr.formats.source import Source

__all__ = [
    "Finder",
    "RoadFiles",
    "Source",
    "as_scored",
    "find_sources",
    "open_source",
    "open_survey",
    "open_surveys",
]
