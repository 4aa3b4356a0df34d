"""The service's tables, in which a run or a decision recomputes only its own roads' findings."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import override

import pyarrow as pa
from pyarrow import compute

from raygpr.core.schemas import DEFECTS
from raygpr.inventory import InventoryStore
from raygpr.network import Network
from raygpr.network.tables import LocatedTable, NetworkTables
from raygpr.report.dependencies import Dependencies, read_decision_targets


@dataclass
class FindingsCache:
    """The findings that were last computed, and each survey's road fingerprint at that time."""

    table: pa.Table = field(default_factory=DEFECTS.empty_table)
    fingerprints: dict[str, str] = field(default_factory=dict)


class IncrementalTables(NetworkTables):
    """Reuses and updates `cache`. Its `findings` are in road order only within each survey."""

    def __init__(self, inventory: InventoryStore, cache: FindingsCache) -> None:
        self._cache = cache
        self._dependencies = Dependencies(inventory, read_decision_targets(inventory, {}))
        super().__init__(Network(inventory, list(self._dependencies.current.values())))

    @cached_property
    @override
    def findings(self) -> LocatedTable:
        cache, dependencies = self._cache, self._dependencies
        fingerprints = {key: dependencies.get_road_fingerprint(key) for key in dependencies.current}
        stale_ids = {
            key for key, value in fingerprints.items() if cache.fingerprints.get(key) != value
        }
        network = Network(self.network.inventory, dependencies.get_required_entries(stale_ids))
        parts = [
            _select_surveys(cache.table, fingerprints.keys() - stale_ids),
            _select_surveys(NetworkTables(network).findings.table, stale_ids),
        ]
        cache.table = table = pa.concat_tables(parts).combine_chunks()
        cache.fingerprints = fingerprints
        survey_ids = pa.array(list(dependencies.current), pa.string())
        pass_indices = compute.index_in(table["survey_id"], survey_ids).to_numpy()
        return LocatedTable(table, pass_indices, self._pass_groups)


def _select_surveys(table: pa.Table, survey_ids: set[str]) -> pa.Table:
    return table.filter(compute.is_in(table["survey_id"], pa.array(list(survey_ids), pa.string())))
