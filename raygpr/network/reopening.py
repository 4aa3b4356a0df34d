"""Open the recording that a stored result came from."""

from dataclasses import replace

from raygpr.core.errors import SurveyError
from raygpr.core.survey import Survey
from raygpr.formats import as_scored, find_sources
from raygpr.formats.identity import head_of
from raygpr.formats.opening import open_recordings
from raygpr.formats.road_files import Road
from raygpr.inventory import Entry


def reopened(entry: Entry) -> Survey:
    """All of it, however centrelines cut it, since that is what decisions are measured in."""
    url = (
        f"{entry.recording_url}#{entry.antenna_name}" if entry.antenna_name else entry.recording_url
    )
    trail = entry.trail
    if entry.n_images or not trail or not entry.site:
        cause = "slice images hold no traces" if entry.n_images else "score it again first"
        raise SurveyError(f"{entry.source}: its radar data cannot be opened; {cause}")
    site = entry.site.model_copy(update={"exclude": None, "end_chainage": None})
    is_folder = not url.startswith(trail.url) and site.line_spacing_m
    for source in find_sources(trail.url.rpartition("/")[0] if is_folder else trail.url, site):
        file = next((one for one in source.files if one.url == trail.url), None)
        if file and head_of(file, trail.n_bytes) == trail.head:
            for recording in open_recordings(replace(source, road=Road())):
                if same := [one for one in as_scored(recording) if one.url == url]:
                    return same[0]
    raise SurveyError(f"{entry.source}: it has changed since it was scored; score it again")
