"""Sort a run's sources into those that are done and those that need scoring. Nothing is written."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial

from raygpr.core.errors import Failure, InventoryError, OutageError, RaygprError, SurveyError
from raygpr.core.site import Site
from raygpr.core.storage import Url, each
from raygpr.core.survey import Survey
from raygpr.formats import Finder, RoadFiles, Source
from raygpr.formats.identity import digest
from raygpr.inventory import Entry, InventoryStore
from raygpr.inventory.state import InventoryState
from raygpr.pipeline.conclude import Naming, result_key
from raygpr.pipeline.known_recordings import KnownRecording
from raygpr.pipeline.opened_source import OpenedSource
from raygpr.pipeline.plan import Settings
from raygpr.pipeline.stored_metadata import StoredMetadata
from raygpr.pipeline.summary import Due, Summary
from raygpr.pipeline.survey_ids import Claim, SurveyIdResolver
from raygpr.pipeline.tasks import failure
from raygpr.stages import Models

# Takes a stage's name and the share of it that is done.
Progress = Callable[[str, float], None]


def attempt[T](url: str, step: Callable[[], T]) -> T | RaygprError:
    """Return one survey's error. An error of the inventory or of the whole store ends the run."""
    try:
        return step()
    except InventoryError, OutageError:
        raise
    except Exception as error:
        return failure(url, error)


@dataclass(frozen=True)
class Job:
    survey: Survey
    claim: Claim
    naming: Naming
    # Of the source with all its metadata, and of all its surveys.
    input_signature: str
    recording_id: str
    # Its result, if a run has stored it whole.
    stored: Entry | None
    # Whether a stored result with its key is damaged.
    is_repair: bool


class Backlog:
    def __init__(
        self,
        inventory: InventoryStore,
        models: Models,
        settings: Settings,
        *,
        site: Site | None,
        road_files: RoadFiles | None,
        reset_metadata: bool,
    ) -> None:
        self.inventory, self.models, self.settings = inventory, models, settings
        exists = inventory.exists()
        self.state = inventory.get_state() if exists else InventoryState()
        self._result_files = inventory.list_result_files() if exists else {}
        self.summary = Summary(inventory.url, withdrawn_sources=self.state.withdrawn_sources)
        self.jobs: list[Job] = []
        # Every URL that was given or found, so that its earlier failure can be resolved.
        self.source_urls: list[str] = []
        self._resolver = SurveyIdResolver(self.state, self.summary)
        self._reset_metadata = reset_metadata
        entries = self.state.entries.values()
        site_files = {name: parsed for entry in entries for name, parsed in entry.sites.items()}
        self.finder = Finder(site, site_files, road_files)
        self.metadata = StoredMetadata(inventory, self.finder.sites.shelf)

    @property
    def due(self) -> list[Job]:
        return [job for job in self.jobs if not job.stored]

    def add(self, urls: Iterable[Url], progress: Progress) -> None:
        for url in urls:
            try:
                self.finder.add(url)
            except SurveyError as error:
                self.summary.add_error(str(url), error, is_transient=True)
        sources = self.finder.sources()
        self.source_urls = [source.url for source in sources]
        self.summary.warnings += self.finder.warnings
        sources = [source for source in sources if not self._keep_unchanged(source)]

        for opened in sorted(self._open_sources(sources, progress), key=self._rank_source):
            resolve = partial(self._resolver.resolve, may_lose_positions=self._reset_metadata)
            self._check(opened.source.url, attempt(opened.source.url, partial(resolve, opened)))
        claims = self._resolver.claims
        claims = [
            claim
            for claim, is_ready in zip(claims, each(self._inherit, claims), strict=True)
            if is_ready
        ]
        survey_ids = list(map(self._resolver.assign_ids, claims))
        for jobs in each(
            lambda pair: self._build_jobs(*pair), zip(claims, survey_ids, strict=True)
        ):
            self.jobs += jobs

        for job in self.due:
            self.summary.warnings += job.survey.warnings
            self.summary.due.append(Due(job.survey.url, job.survey.length_m, self._explain(job)))

    def report_damaged_results(self) -> None:
        """Name the current results that are damaged, and whose source is not in this run."""
        replaced_ids = {entry.survey_id for job in self.jobs for entry in job.claim.replaced}
        for entry in self.state.current_entries:
            if entry.survey_id not in replaced_ids and not self._is_intact(entry):
                message = (
                    f"{entry.source}: its result in {self.inventory.url}/results/{entry.survey_id} "
                    "is damaged or missing; score this source again, or withdraw the survey"
                )
                record = Failure(entry.source, "damaged_inventory", message)
                self.summary.add_failure(record, is_transient=True)

    def _keep_unchanged(self, source: Source) -> bool:
        """Return whether the listing alone shows that nothing is to be done."""
        if source.fault or not source.is_versioned:
            return False
        known = self._resolver.index.get_by_listing(source.listing_signature)
        if not known or known.is_claimed:
            return False
        if known.is_withdrawn:
            self.summary.n_withdrawn += 1
            return True
        inherited = attempt(source.url, partial(self._merge_metadata, source, known.entries))
        if isinstance(inherited, RaygprError) or not self._is_up_to_date(known, inherited[0]):
            return False
        self._report_inherited(source.url, inherited[1])
        known.is_claimed = True
        self.summary.entries += known.entries
        return True

    def _is_up_to_date(self, known: KnownRecording, source: Source) -> bool:
        return all(
            self._is_intact(entry)
            and any(
                entry.key == self._compute_key(source.input_signature, entry.part_name, models)
                for models in (self.models, self.models.on_lines)
            )
            for entry in known.entries
        )

    def _open_sources(self, sources: list[Source], progress: Progress) -> list[OpenedSource]:
        def open_source(source: Source) -> OpenedSource | RaygprError:
            # Unchanged files may need a stored key, such as sample_interval_ns, to open at all.
            known = self._resolver.index.get_by_listing(source.listing_signature)
            outcome = attempt(source.url, partial(OpenedSource.from_source, source))
            if isinstance(outcome, RaygprError) and known and not source.fault:
                return attempt(
                    source.url,
                    lambda: OpenedSource.from_source(
                        self._merge_metadata(source, known.entries)[0]
                    ),
                )
            return outcome

        opened = []
        outcomes = zip(sources, each(open_source, sources), strict=True)
        for count, (source, outcome) in enumerate(outcomes, start=1):
            if isinstance(outcome, RaygprError):
                self.summary.add_error(source.url, outcome)
            else:
                opened.append(outcome)
            progress("Opening", count / len(sources))
        return opened

    def _rank_source(self, opened: OpenedSource) -> tuple[bool, bool, int]:
        """Of equal copies, the one that was scored before wins, and then the best described."""
        source = opened.source
        key_count = len(source.site.model_dump(exclude_none=True))
        return bool(opened.cut_short), not self._resolver.index.get_by_url(source.url), -key_count

    def _merge_metadata(self, source: Source, entries: list[Entry]) -> tuple[Source, list[str]]:
        return self.metadata.inherit(source, [] if self._reset_metadata else entries)

    def _inherit(self, claim: Claim) -> bool:
        """Open the claim's source again if it omits stored metadata. Return whether that worked."""

        def reopen() -> None:
            source, names = self._merge_metadata(claim.opened.source, claim.replaced)
            if names:
                claim.opened = OpenedSource.from_source(source)
                self._report_inherited(source.url, names)

        url = claim.opened.source.url
        return self._check(url, attempt(url, reopen))

    def _report_inherited(self, url: str, names: list[str]) -> None:
        if names:
            self.summary.warnings.append(
                f"{url}: this run omits {', '.join(names)}, so the stored values are kept; "
                "to remove them, give --reset-metadata"
            )

    def _build_jobs(self, claim: Claim, survey_ids: list[str]) -> list[Job]:
        opened, url = claim.opened, claim.opened.source.url
        input_signature = opened.source.input_signature
        if not opened.source.is_versioned:
            fingerprint = attempt(url, partial(opened.compute_fingerprint, ""))
            if not self._check(url, fingerprint):
                return []
            input_signature = digest(input_signature, fingerprint)
        jobs = []
        for survey, survey_id in zip(opened.surveys, survey_ids, strict=True):
            models = self.models.for_survey(survey)
            key = self._compute_key(input_signature, survey.part_name, models)
            has_files = (survey_id, key) in self._result_files
            stored = self.inventory.stored(survey_id, key) if has_files else None
            is_whole = bool(stored and self._is_intact(stored))
            jobs.append(
                Job(
                    survey,
                    claim,
                    Naming(survey_id, key),
                    input_signature,
                    recording_id=survey_ids[0],
                    stored=stored if is_whole else None,
                    is_repair=has_files and not is_whole,
                )
            )
        return jobs

    def _compute_key(self, input_signature: str, part_name: str, models: Models) -> str:
        return result_key(digest(input_signature, part_name), models, self.settings)

    def _is_intact(self, entry: Entry) -> bool:
        return entry.has_files(self._result_files.get((entry.survey_id, entry.key), {}))

    def _explain(self, job: Job) -> str:
        earlier = self.state.entries.get(job.naming.survey_id)
        if earlier and earlier.key == job.naming.key:
            return "its result is damaged"
        if earlier and earlier.state == job.input_signature:
            return "another model or setting"
        return "changed or moved" if job.claim.replaced else "new"

    def _check(self, url: str, outcome: object) -> bool:
        """Record the outcome if it is an error, and return whether it is not."""
        if isinstance(outcome, RaygprError):
            self.summary.add_error(url, outcome)
        return not isinstance(outcome, RaygprError)
