"""Take surveys and failed files out of an inventory's tables, or put them back."""

from collections.abc import Iterable
from dataclasses import dataclass

from raygpr.core.errors import UsageError
from raygpr.core.storage import absolute
from raygpr.inventory.records import Entry, Run
from raygpr.inventory.state import InventoryState
from raygpr.inventory.store import InventoryStore


@dataclass(frozen=True)
class Withdrawal:
    """What one call withdrew or restored."""

    # The source of each survey, by its id.
    surveys: dict[str, str]
    failed_sources: list[str]


def record_withdrawal(inventory: InventoryStore, names: Iterable[str], *, undo: bool) -> Withdrawal:
    """Each name is a `survey_id`, a source, or a directory of sources. Nothing is deleted."""
    state = inventory.get_state()
    surveys, failed_sources = dict[str, Entry](), set[str]()
    for name in names:
        entries, sources = _resolve_name(state, name, undo=undo)
        if not entries and not sources:
            raise UsageError(
                f"{name}: {inventory.url} has no survey or failed file with this id or path; "
                "report/index.html and the coverage table list them"
            )
        surveys |= {entry.survey_id: entry for entry in entries}
        failed_sources |= sources
    survey_ids, source_list = sorted(surveys), sorted(failed_sources)
    inventory.create()
    inventory.add_run(
        Run(restored=survey_ids, restored_sources=source_list)
        if undo
        else Run(withdrawn=survey_ids, withdrawn_sources=source_list)
    )
    return Withdrawal({key: surveys[key].source for key in survey_ids}, source_list)


def _resolve_name(state: InventoryState, name: str, *, undo: bool) -> tuple[list[Entry], set[str]]:
    if entry := state.entries.get(name.strip().lower()):
        return [entry], set()
    url = absolute(name)

    def is_named(source: str) -> bool:
        return source in (name, url) or source.startswith(f"{url}/")

    entries = [
        entry
        for entry in state.entries.values()
        if is_named(entry.source) or is_named(entry.recording_url)
    ]
    changed = [entry for entry in entries if (entry.survey_id in state.withdrawn_ids) == undo]
    same_source = [entry.survey_id for entry in changed if entry.source == url]
    if len(same_source) > 1:
        raise UsageError(
            f"{name}: {len(same_source)} recordings were scored under this name; "
            f"give one of their ids: {', '.join(same_source)}"
        )
    sources = set(filter(is_named, state.failures.keys() | state.withdrawn_sources))
    return changed or entries, sources
