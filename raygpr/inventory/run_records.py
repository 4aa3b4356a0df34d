"""The run records, which say what is current. Each is stored twice, so one copy may be lost."""

import datetime
import time
import uuid
from contextlib import suppress
from typing import TYPE_CHECKING

from raygpr.core.errors import Failure, InventoryError
from raygpr.core.storage import each
from raygpr.inventory.records import Entry, Run

if TYPE_CHECKING:
    from raygpr.inventory.store import InventoryStore

_PRIMARY, _BACKUP = "runs", "backups/runs"
_STAMP_DIGITS = 20


class RunRecords:
    """Reads only the records that it has not yet seen."""

    def __init__(self, inventory: InventoryStore) -> None:
        self._inventory = inventory
        self._runs: dict[str, Run] = {}
        # Runs that were read from their backup.
        self._recovered: set[str] = set()

    def read_all(self) -> dict[str, Run]:
        """Return the runs by name, the oldest first."""
        names = sorted(self._list_names(_PRIMARY) | self._list_names(_BACKUP))
        unread = [name for name in names if name not in self._runs]
        self._runs |= zip(unread, each(self._read, unread), strict=True)
        return {name: self._runs[name] for name in names}

    def add(self, run: Run) -> str:
        """Return the run's name."""
        # Names sort in the order of the runs, even after one from a machine whose clock is ahead.
        stamps_ns = (int(name[:_STAMP_DIGITS]) + 1 for name in self._list_names(_PRIMARY))
        name = f"{max([time.time_ns(), *stamps_ns]):0{_STAMP_DIGITS}d}-{uuid.uuid4().hex[:8]}"
        self._write(name, run)
        return name

    def repair(self) -> tuple[list[str], list[Failure]]:
        """Restore each lost copy. Return a message for each, and a failure if both were lost."""
        inventory, messages, lost = self._inventory, [], []
        backups = self._list_names(_BACKUP)
        with suppress(InventoryError):
            self.read_all()
        for name in sorted(self._list_names(_PRIMARY) | backups):
            try:
                self._runs[name] = self._runs.get(name) or self._read(name)
            except _LostRecordError:
                lost.append(name)
                continue
            primary, backup = (f"{directory}/{name}.json" for directory in (_PRIMARY, _BACKUP))
            if name in self._recovered:
                inventory.write(primary, inventory.read(backup))
                messages.append(f"{inventory.url}/{primary}: it was restored from its backup")
            elif name not in backups:
                inventory.write(backup, inventory.read(primary))
        self._recovered.clear()
        return messages, list(map(self._rebuild, lost))

    def _rebuild(self, name: str) -> Failure:
        """Replace a lost record by one that selects the results that no other record names."""
        inventory, path = self._inventory, f"{_PRIMARY}/{name}.json"
        known_ids = {key for run in self._runs.values() for key in run.changed_survey_ids}
        orphans: dict[str, Entry] = {}
        for survey_id, key in inventory.list_result_files():
            if survey_id not in known_ids and (entry := inventory.stored(survey_id, key)):
                orphans[survey_id] = entry
        if inventory.has(path):
            inventory.write(f"damaged/{path}", inventory.read(path))
        finished = datetime.datetime.fromtimestamp(int(name[:_STAMP_DIGITS]) / 1e9, datetime.UTC)
        self._write(name, Run(finished=finished, selected=list(orphans.values())))
        url = f"{inventory.url}/{path}"
        return Failure(
            url,
            "damaged_inventory",
            f"{url}: it and its backup were damaged, and {len(orphans):,} surveys were recovered "
            "from results/; repeat any withdrawal or rescoring of that run",
        )

    def _write(self, name: str, run: Run) -> None:
        content = run.model_dump_json().encode()
        for directory in (_PRIMARY, _BACKUP):
            self._inventory.write(f"{directory}/{name}.json", content)
        self._runs[name] = run

    def _read(self, name: str) -> Run:
        for directory in (_PRIMARY, _BACKUP):
            if run := self._inventory.read_record_if_intact(Run, f"{directory}/{name}.json"):
                if directory == _BACKUP:
                    self._recovered.add(name)
                return run
        raise _LostRecordError(
            f"{self._inventory.url}/{_PRIMARY}/{name}.json: it is damaged; "
            "run `raygpr score` into this inventory to rebuild it"
        )

    def _list_names(self, directory: str) -> set[str]:
        names = self._inventory.names(directory)
        return {
            name.removesuffix(".json")
            for name in names
            if name.endswith(".json") and name[:_STAMP_DIGITS].isdecimal()
        }


class _LostRecordError(InventoryError):
    pass
