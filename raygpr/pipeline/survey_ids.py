"""Decide which recording each source is: a new one, a copy, or a better copy that replaces one."""

from dataclasses import dataclass, field

from raygpr.core.errors import Failure
from raygpr.formats.identity import digest, opening_id
from raygpr.formats.signature import Match, Relation
from raygpr.inventory import Entry
from raygpr.inventory.state import InventoryState
from raygpr.pipeline.known_recordings import KnownRecording, RecordingIndex
from raygpr.pipeline.opened_source import OpenedSource
from raygpr.pipeline.summary import Summary


@dataclass
class Claim:
    """A source that this run will make current."""

    opened: OpenedSource
    # The stored surveys that it replaces, and those among them whose review decisions it takes.
    replaced: list[Entry] = field(default_factory=list)
    continued: list[Entry] = field(default_factory=list)


class SurveyIdResolver:
    """The same sources in the same order get the same ids."""

    def __init__(self, state: InventoryState, summary: Summary) -> None:
        self.index, self._summary = RecordingIndex(state), summary
        self._used_ids = set(state.used_ids)
        self._claims: dict[KnownRecording, Claim] = {}
        self._absorbed: set[KnownRecording] = set()

    @property
    def claims(self) -> list[Claim]:
        return list(self._claims.values())

    def resolve(self, opened: OpenedSource, *, may_lose_positions: bool) -> None:
        """Offer the most complete sources first. A copy gets a warning, and no claim."""
        source = opened.source
        unchanged = source.is_versioned and self.index.get_by_listing(source.listing_signature)
        if unchanged and not unchanged.is_claimed:
            self._claim(opened, {unchanged: Match(Relation.SAME)})
            return
        matches = {
            known: match
            for known in self.index.find_candidates(opened)
            if known not in self._absorbed
            and (match := known.compare(opened)).relation != Relation.DIFFERENT
        }
        if any(_is_withdrawn_copy(opened, *pair) for pair in matches.items()):
            self._summary.n_withdrawn += 1
            return
        matches = {known: match for known, match in matches.items() if not known.is_withdrawn}
        for known, match in matches.items():
            is_lesser = match.relation == Relation.LESSER and not (
                may_lose_positions and _has_same_lines(opened, known)
            )
            if is_lesser or (known.is_claimed and match.relation != Relation.BETTER):
                self._report_copy(opened, known, is_lesser=is_lesser)
                return
        self._claim(opened, matches)

    def assign_ids(self, claim: Claim) -> list[str]:
        """Return an id for each of the claim's surveys. A part keeps the id of its namesake."""
        stored_ids = {entry.part_name: entry.survey_id for entry in reversed(claim.continued)}
        survey_ids = []
        for survey in claim.opened.surveys:
            survey_id = stored_ids.get(survey.part_name)
            if survey_id is None:
                survey_id = opening_id(survey)
                while survey_id in self._used_ids:  # another recording only begins alike
                    survey_id = digest(survey_id, survey.url)
                self._used_ids.add(survey_id)
            survey_ids.append(survey_id)
        return survey_ids

    def _claim(self, opened: OpenedSource, matches: dict[KnownRecording, Match]) -> None:
        claim, url = Claim(opened), opened.source.url
        for known, match in matches.items():
            earlier = self._claims.pop(known, None)
            if known.is_claimed:
                self._summary.warnings.append(
                    f"{known.url}: it is a partial copy of {url}, which is scored once"
                )
            claim.replaced += earlier.replaced if earlier else known.entries
            if match.keeps_offsets or opened.source.url == opened.source.files[0].url:
                claim.continued += earlier.continued if earlier else known.entries
            self._absorbed.add(known)
        for other in self.index.get_by_url(url):
            if other not in self._absorbed and not other.is_withdrawn and not claim.replaced:
                self._summary.warnings.append(
                    f"{url}: another recording was scored under this name, and stays as "
                    f"{other.entries[0].survey_id}; if this one replaces it, withdraw that survey"
                )
        recording = KnownRecording([], opened=opened, is_claimed=True)
        self._claims[recording] = claim
        self.index.add_opened(recording, opened)

    def _report_copy(self, opened: OpenedSource, known: KnownRecording, *, is_lesser: bool) -> None:
        url, summary = opened.source.url, self._summary
        if opened.cut_short:
            summary.add_failure(Failure(url, "cut_short", opened.cut_short))
        if url != known.url:
            copy = "a partial copy" if is_lesser else "a copy"
            summary.warnings.append(f"{url}: it is {copy} of {known.url}, which is scored once")
            return
        stored = known.signature.describe() if known.signature else "more"
        message = (
            f"{url}: it now holds {opened.content.signature.describe()}, and survey "
            f"{known.entries[0].survey_id} was scored from {stored}, so that result stays current; "
            "restore the files, or withdraw that survey to score these"
        )
        if opened.cut_short:
            summary.warnings.append(message)
        else:
            summary.add_failure(Failure(url, "lesser_copy", message))


def _is_withdrawn_copy(opened: OpenedSource, known: KnownRecording, match: Match) -> bool:
    """A recording that was deliberately trimmed, split or joined since is a new survey."""
    if not known.is_withdrawn:
        return False
    is_same_url = opened.source.url == known.url
    if match.relation == Relation.LESSER and is_same_url:
        return bool(opened.cut_short)
    lines = known.signature.lines if known.signature else opened.content.lines
    return is_same_url or len(lines) == len(opened.content.lines)


def _has_same_lines(opened: OpenedSource, known: KnownRecording) -> bool:
    signature = known.signature
    return bool(signature and signature.lines and signature.lines == opened.content.signature.lines)
