"""What an inventory's run records add up to."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from raygpr.core.errors import Failure
from raygpr.inventory.records import Entry, Run

# Earlier formats stored failures as lines, and named no successors.
_FIRST_RECORD_FORMAT = 3


@dataclass
class InventoryState:
    # The latest result of each survey that was not replaced, withdrawn or not.
    entries: dict[str, Entry] = field(default_factory=dict)
    withdrawn_ids: set[str] = field(default_factory=set)
    withdrawn_sources: set[str] = field(default_factory=set)
    # By source. An entry's own failures are not among them.
    failures: dict[str, list[Failure]] = field(default_factory=dict)
    # For a survey that was replaced: the one that takes its review decisions.
    successors: dict[str, str] = field(default_factory=dict)
    used_ids: set[str] = field(default_factory=set)

    @staticmethod
    def from_runs(runs: Iterable[Run]) -> InventoryState:
        state = InventoryState()
        for run in runs:
            state._apply(run)
        return state

    @property
    def current_entries(self) -> list[Entry]:
        entries = (entry for key, entry in self.entries.items() if key not in self.withdrawn_ids)
        return sorted(entries, key=lambda entry: (entry.source, entry.survey_id))

    @property
    def open_failures(self) -> list[Failure]:
        failures = [failure for entry in self.current_entries for failure in entry.failure_records]
        failures += [failure for records in self.failures.values() for failure in records]
        by_message = {failure.message: failure for failure in failures}
        return [failure for failure in by_message.values() if not self.is_withdrawn(failure)]

    def is_withdrawn(self, failure: Failure) -> bool:
        return failure.source in self.withdrawn_sources

    def find_successor(self, survey_id: str) -> Entry | None:
        """Return the latest result for this survey's recording, under whichever id."""
        visited = set()
        while survey_id not in self.entries and survey_id not in visited:
            visited.add(survey_id)
            survey_id = self.successors.get(survey_id, survey_id)
        return self.entries.get(survey_id)

    def _apply(self, run: Run) -> None:
        successors, failures = run.successors, run.failure_records
        if run.format_version < _FIRST_RECORD_FORMAT:
            successors, failures = self._migrate_successors(run), _migrate_failures(run)
            self.failures.clear()
        self.successors |= successors
        for survey_id in run.retired:
            self.entries.pop(survey_id, None)
        self.entries |= {entry.survey_id: entry for entry in run.selected}
        self.used_ids |= {entry.survey_id for entry in run.selected}

        self.withdrawn_ids = (self.withdrawn_ids | {*run.withdrawn}) - {*run.restored}
        self.withdrawn_sources |= {*run.withdrawn_sources}
        self.withdrawn_sources -= {*run.restored_sources}
        for source in (*run.resolved_sources, *(failure.source for failure in failures)):
            self.failures.pop(source, None)
        for failure in failures:
            self.failures.setdefault(failure.source, []).append(failure)

    def _migrate_successors(self, run: Run) -> dict[str, str]:
        """These formats gave a retired survey's decisions to the survey of the same source."""
        selected = {entry.recording_url: entry.survey_id for entry in run.selected}
        retired = filter(None, map(self.entries.get, run.retired))
        return {
            entry.survey_id: selected[entry.recording_url]
            for entry in retired
            if entry.recording_url in selected
        }


def _migrate_failures(run: Run) -> list[Failure]:
    return [Failure(line.partition(": ")[0], "unreadable", line) for line in run.failures]
