"""Turn a run's finished jobs into its record, which makes their results current."""

from collections import defaultdict
from posixpath import splitext

from raygpr.inventory import Entry
from raygpr.inventory.records import Run
from raygpr.pipeline.backlog import Backlog, Job
from raygpr.pipeline.stored_metadata import list_changes


def build_run_record(backlog: Backlog, finished: list[tuple[Job, Entry]]) -> Run:
    """Complete the summary too. A recording's parts become current together, or not at all."""
    summary, state = backlog.summary, backlog.state
    by_recording = defaultdict(list)
    for job, entry in sorted(finished, key=lambda pair: pair[1].source):
        by_recording[job.recording_id].append((job, entry))
    run, replaced_ids, entries = Run(), set[str](), []
    for parts in by_recording.values():
        claim, new_entries = parts[0][0].claim, [entry for _, entry in parts]
        if len(parts) < len(claim.opened.surveys):
            continue
        retired_ids = {entry.survey_id for entry in claim.replaced}
        replaced_ids |= retired_ids
        retired_ids -= {entry.survey_id for entry in new_entries}
        run.retired += sorted(retired_ids)
        run.successors |= {
            old.survey_id: _find_same_antenna(old, new_entries).survey_id
            for old in claim.continued
            if old.survey_id in retired_ids
        }
        run.selected += [
            entry for job, entry in parts if not job.stored or not _is_current(backlog, entry)
        ]
        entries += new_entries
        summary.scored += [entry for job, entry in parts if not job.stored]
        summary.add_changes(list_changes(claim.replaced, new_entries))

    entries += [entry for entry in summary.entries if entry.survey_id not in replaced_ids]
    summary.entries, summary.scored = (
        sorted(
            (entry for entry in group if entry.survey_id not in state.withdrawn_ids),
            key=lambda entry: entry.source,
        )
        for group in (entries, summary.scored)
    )
    summary.warnings += [warning for entry in summary.scored for warning in entry.warnings]
    run.failure_records = summary.lasting_failures
    run.resolved_sources = _list_resolved_sources(backlog)
    for entry in summary.entries:
        for failure in entry.failure_records:
            summary.add_failure(failure, is_transient=True)
    return run


def _is_current(backlog: Backlog, entry: Entry) -> bool:
    current = backlog.state.entries.get(entry.survey_id)
    return current is not None and current.key == entry.key


def _find_same_antenna(old: Entry, entries: list[Entry]) -> Entry:
    return next((entry for entry in entries if entry.antenna_name == old.antenna_name), entries[0])


def _list_resolved_sources(backlog: Backlog) -> list[str]:
    """A failure is resolved by a source that has its name, up to the suffix, or lies below it."""
    failed = backlog.summary.failed_sources
    handled = set()
    for url in set(backlog.source_urls) - failed:
        handled.add(splitext(url)[0])
        while url:
            handled.add(url)
            url = url.rpartition("/")[0]
    return sorted(
        source
        for source in backlog.state.failures.keys() - failed
        if handled & {source, splitext(source)[0]}
    )
