"""A store for long-lived processes, which build a `Network` again after each run or decision."""

from typing import Any, override

import pyarrow as pa
from pydantic import BaseModel

from raygpr.core.storage import Url
from raygpr.inventory import Entry, InventoryStore

_CACHED_TABLES = ("findings", "coverage", "faint", "track")


class CachingStore(InventoryStore):
    """Reads each decision once, and each table that a `Network` needs once for each result."""

    def __init__(self, url: Url) -> None:
        super().__init__(url)
        self._cached_tables: dict[tuple[str, str], tuple[str, pa.Table]] = {}
        self._cached_decisions: dict[str, Any] = {}

    @override
    def table(self, entry: Entry, name: str) -> pa.Table:
        if name not in _CACHED_TABLES:
            return super().table(entry, name)
        # A survey's new result evicts its previous one.
        cached = self._cached_tables.get((entry.survey_id, name))
        if cached is None or cached[0] != entry.key:
            cached = entry.key, super().table(entry, name)
            self._cached_tables[entry.survey_id, name] = cached
        return cached[1]

    @override
    def record[T: BaseModel](self, model: type[T], name: str, *args: Any, **kwargs: Any) -> T:
        if not name.startswith("reviews/"):
            return super().record(model, name, *args, **kwargs)
        if name not in self._cached_decisions:
            self._cached_decisions[name] = super().record(model, name, *args, **kwargs)
        return self._cached_decisions[name]
