"""Fit the starter model to surveys that have no labels."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial

from raygpr.adaptation.outcome import Adapted, adapted, with_band
from raygpr.adaptation.pieces import Piece, read_pieces, spread_over
from raygpr.adaptation.tuning import Work
from raygpr.api.scoring import listed
from raygpr.bundle import MANIFEST, STAGES
from raygpr.core.errors import (
    DataError,
    ModelError,
    NotAssessedError,
    RaygprError,
    SurveyError,
    UsageError,
)
from raygpr.core.images import of_images
from raygpr.core.site import Site
from raygpr.core.storage import Url, absolute, each, exists, storage_errors, write_bytes
from raygpr.formats import Finder, RoadFiles, Source, open_source
from raygpr.pipeline.backlog import Progress, attempt
from raygpr.pipeline.plan import Plan, Settings, plan
from raygpr.report.rendering import render
from raygpr.stages import Models

_MOST_EFFORT = 20
# Wider than the starter's.
_BAND_MHZ = (200, 4000)
# Of more sources, this many are read, evenly through the list.
_MOST_SOURCES = 60


@dataclass
class Adaptation:
    url: str
    # One for the arrays, and one for the single lines, if there were any.
    models: list[Adapted] = field(default_factory=list)
    # A line for each source that could not be used.
    failures: list[str] = field(default_factory=list)

    @property
    def chart_url(self) -> str:
        return f"{self.url}/detectability.html"

    def write_chart(self) -> None:
        with storage_errors(self.url, ModelError):
            write_bytes(self.chart_url, render("adapted.html", vars(self)).encode())


def adapt(
    sources: Url | Iterable[Url],
    out: Url,
    *,
    site: Site | None = None,
    road_files: RoadFiles | None = None,
    effort: float = 1.0,
    seed: int = 0,
    progress: Progress = lambda stage, share: None,
) -> Adaptation:
    """Write a model for `score` into the new folder `out`, with a chart of what it could miss.

    A source that cannot be used is listed in `failures`, and the others are still learnt from.
    """
    if not 0 < effort <= _MOST_EFFORT:
        raise UsageError(
            f"an effort of {effort:g} is not possible; give over 0, up to {_MOST_EFFORT}"
        )
    with storage_errors(out, ModelError):
        result = Adaptation(absolute(out))
        if any(exists(f"{result.url}/{name}") for name in (MANIFEST, *STAGES)):
            raise ModelError(f"{out}: it already holds a model; give a new folder")
    starter = Models.load()
    plans = _plans(
        listed(sources),
        Finder(site, {}, road_files),
        with_band(starter, *_BAND_MHZ),
        result.failures,
    )
    groups = {}
    for models in (starter, starter.on_lines):
        own = [one for one in plans if starter.for_survey(one.survey) is models]
        if pieces := _pieces(own, result.failures):
            groups[models] = pieces
    if not groups:
        raise DataError(*result.failures or ["no survey was given; name a radar file or a folder"])

    result.write_chart()  # a folder that cannot be written fails now, and not after the tuning
    work = Work(seed, effort / len(groups), progress)
    result.models = [adapted(models, pieces, work) for models, pieces in groups.items()]
    for bundle in (bundle for one in result.models for bundle in one.bundles):
        bundle.save(url := f"{result.url}/{bundle.manifest.stage}")
        if failure := bundle.manifest.validation_failure:
            result.failures.append(
                f"{url}: the model failed validation ({failure}), so `score` refuses it; "
                "adapt to more road, or use the starter"
            )
    result.write_chart()
    return result


def _plans(urls: list[Url], finder: Finder, starter: Models, failures: list[str]) -> list[Plan]:
    for url in urls:
        try:
            finder.add(url)
        except SurveyError as error:
            failures.append(str(error))

    def planned(source: Source) -> list[Plan]:
        surveys = open_source(source)
        if any(map(of_images, surveys)):
            raise NotAssessedError(
                f"{source.url}: slice images hold no pulse to measure; give the radar's own files"
            )
        return [plan(survey, starter, Settings()) for survey in surveys]

    sources, plans = list(finder.sources()), []
    sources = sources[:: -(-len(sources) // _MOST_SOURCES) or 1]
    for outcome in each(lambda source: attempt(source.url, partial(planned, source)), sources):
        if isinstance(outcome, RaygprError):
            failures.append(str(outcome))
        else:
            failures += [
                f"{one.survey.url}: it cannot be assessed: {one.not_assessed}"
                for one in outcome
                if one.not_assessed
            ]
            plans += [one for one in outcome if one.windows]
    return plans


def _pieces(plans: list[Plan], failures: list[str]) -> list[Piece]:
    pieces, unused = list[Piece](), {}
    for planned, columns in spread_over(plans):
        url = planned.survey.url
        outcome = attempt(url, partial(read_pieces, planned, columns))
        if isinstance(outcome, list) and outcome:
            pieces += outcome
        else:
            why = f"{url}: too much of it is blank or faulty to learn from; see `raygpr info`"
            unused[url] = str(outcome) if isinstance(outcome, RaygprError) else why
    failures += [line for url, line in unused.items() if all(one.source != url for one in pieces)]
    return pieces
