"""Open a source with the reader for its format."""

from dataclasses import replace

from raygpr.core.errors import DataError, MetadataError, SurveyError
from raygpr.core.file import File
from raygpr.core.site import Site
from raygpr.core.storage import Url
from raygpr.core.survey import Survey
from raygpr.formats import gprmax, gssi, ids, impulseradar, mala, opengpr, segy, sensoft
from raygpr.formats.discovery import find_sources
from raygpr.formats.files import MAX_CHANNELS
from raygpr.formats.lines import join_lines
from raygpr.formats.names import CLOSED, HEADERS, array_channel
from raygpr.formats.on_road import on_road
from raygpr.formats.positions import report_foreign_sidecars
from raygpr.formats.respacing import with_distances
from raygpr.formats.road_files import RoadFiles
from raygpr.formats.slice_images import open_images
from raygpr.formats.source import Source
from raygpr.formats.survey_dates import apply_default_date

_READERS = {
    ".dzt": gssi.open_dzt,
    ".rd3": mala.open_mala,
    ".rd7": mala.open_mala,
    ".iprb": impulseradar.open_iprb,
    ".dt1": sensoft.open_dt1,
    ".dt": ids.open_dt,
    ".ogpr": opengpr.open_ogpr,
    ".sgy": segy.open_segy,
    ".segy": segy.open_segy,
    ".out": gprmax.open_gprmax,
    ".h5": gprmax.open_gprmax,
}


def open_survey(url: Url, site: Site | None = None, road_files: RoadFiles | None = None) -> Survey:
    """Open a survey's file, or a folder that holds one survey. `site` overrides survey.toml.

    Its traces are those that were recorded.
    """
    recording, *others = open_recordings(one_source(url, site, road_files))
    if others:
        raise SurveyError(
            f"{url}: its {len(others) + 1} channels have different antennas or time windows, "
            "so each is a survey; open them with raygpr.open_surveys"
        )
    return recording


def open_surveys(
    url: Url, site: Site | None = None, road_files: RoadFiles | None = None
) -> list[Survey]:
    """Every survey in a file or a tree of folders, as it is scored."""
    return [one for source in find_sources(url, site, road_files) for one in open_source(source)]


def one_source(url: Url, site: Site | None, road_files: RoadFiles | None) -> Source:
    sources = find_sources(url, site, road_files)
    if len(sources) > 1:
        raise SurveyError(
            f"{url}: it holds {len(sources)} surveys; name one file, "
            "or set line_spacing_m if they are parallel lines"
        )
    return sources[0]


def open_source(source: Source) -> list[Survey]:
    return [one for recording in open_recordings(source) for one in as_scored(recording)]


def as_scored(survey: Survey) -> list[Survey]:
    if survey.road is None:
        return [survey]
    try:
        return on_road(replace(survey, road=None), survey.road)
    except DataError as error:
        raise MetadataError(str(error)) from error


def open_recordings(source: Source) -> list[Survey]:
    return combine_files(source, open_files(source))


def open_files(source: Source) -> list[Survey]:
    """Return each file's traces as recorded, before lines are joined or respaced."""
    if source.fault:
        raise MetadataError(source.fault)
    if source.of_images:
        try:
            return [replace(open_images(source), road=source.road)]
        except DataError as error:
            raise SurveyError(str(error)) from error
    files, site = source.files, source.site
    if len(files) > MAX_CHANNELS:
        raise SurveyError(
            f"{source.url}: {len(files)} lines is over the limit of {MAX_CHANNELS}; "
            "split the folder"
        )
    for file in files:
        _check_readable(file)
    if array_channel(files[0]) is not None:
        surveys = [impulseradar.open_array(files, source.folder, site)]
    else:
        surveys = [
            one for file in files for one in _READERS[file.suffix](file, source.folder, site)
        ]
    warnings = dict.fromkeys(
        warning for file in files for warning in report_foreign_sidecars(file, source.folder)
    )
    return [
        apply_default_date(
            replace(
                survey,
                site=site,
                dx_m=site.trace_spacing_m or survey.dx_m,
                dt_ns=site.sample_interval_ns or survey.dt_ns,
                warnings=(*survey.warnings, *warnings),
            )
        )
        for survey in surveys
    ]


def combine_files(source: Source, surveys: list[Survey]) -> list[Survey]:
    """Make the source's recordings from the result of `open_files`."""
    if source.of_images:
        return surveys
    if source.url != source.files[0].url:
        return [replace(join_lines(source.url, surveys, source.site), road=source.road)]
    return [replace(with_distances(one), road=source.road) for one in surveys]


def _check_readable(file: File) -> None:
    if file.suffix in HEADERS:
        cause = f"its {HEADERS[file.suffix]} data file is missing; put it in the same folder"
    elif file.suffix in CLOSED:
        cause = "{} files are not read; {}".format(*CLOSED[file.suffix])
    elif file.suffix not in _READERS:
        cause = "not a radar file that raygpr reads; export the survey as SEG-Y"
    elif file.size == 0:
        cause = "the file is empty; copy it again"
    else:
        return
    raise SurveyError(f"{file.url}: {cause}")
