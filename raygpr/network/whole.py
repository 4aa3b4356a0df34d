"""Read an inventory once, and answer for its whole network."""

from collections import defaultdict
from functools import cached_property

import numpy as np
import pyarrow as pa

from raygpr.core.errors import UsageError
from raygpr.core.places import parse_chainage
from raygpr.core.schemas import COVERAGE, FAINT, REVIEWED
from raygpr.core.storage import Url, each
from raygpr.formats.listing import natural
from raygpr.inventory import Entry, InventoryStore
from raygpr.inventory.decisions import Decision, Decisions
from raygpr.inventory.store import with_schema
from raygpr.network import history
from raygpr.network.layout import Layout, Rows, lay_out
from raygpr.network.passes import Pass
from raygpr.network.precision import Precision, precisions
from raygpr.network.registration import register_tracks
from raygpr.network.reviewed import Reviewed, by_pass, reviewed
from raygpr.network.sections import sections
from raygpr.network.weights import Weights


class Network:
    """The inventory's current results and its reviews, as they were when this was made."""

    def __init__(self, url: Url | InventoryStore, entries: list[Entry] | None = None) -> None:
        """`entries` limits it to some of the current results, which must make up whole roads."""
        self.inventory = inventory = url if isinstance(url, InventoryStore) else InventoryStore(url)
        entries = inventory.entries() if entries is None else entries
        coverage = each(lambda entry: inventory.table(entry, "coverage"), entries)
        self.passes = [Pass(inventory, *pair) for pair in zip(entries, coverage, strict=True)]
        self._registration = register_tracks(self.passes)
        survey_roads = [
            survey.road.with_survey(self.passes[frame].entry) if frame >= 0 else survey.road
            for survey, frame in zip(self.passes, self._registration.frames.tolist(), strict=True)
        ]
        roads = {road.key: road for road in survey_roads}
        self.roads = sorted(
            roads.values(), key=lambda road: (not road.route, *map(natural, road.key))
        )
        numbers = {road.key: k for k, road in enumerate(self.roads)}
        self.road_of = np.array([numbers[road.key] for road in survey_roads], int)
        self.decisions = Decisions(inventory)
        self.refresh()

    def refresh(self) -> None:
        """Read the decisions again, for `reviewed` and `precision`."""
        self._standing = self.decisions.standing()
        self._decided = by_pass(self.passes, self._standing, self.inventory)

    def decided(self, survey: int) -> list[Decision]:
        return self._decided.get(survey, [])

    def reviewed(self, survey: int) -> Reviewed:
        one = self.passes[survey]
        if decisions := self.decided(survey):
            return reviewed(one, one.findings, decisions)
        table = one.findings.append_column("model_kind", one.findings["kind"])
        return Reviewed(with_schema(table, REVIEWED), {})

    def precision(self) -> dict[str, Precision]:
        """By `model_id`."""
        return precisions(self._standing)

    def defects(self) -> pa.Table:
        """One row for each thing in the road, however often it was seen, in road order."""
        return self._defects[0]

    def coverage(self) -> pa.Table:
        return self.patches.table

    def sections(self, length: float | str = 100.0, weights: Weights | None = None) -> pa.Table:
        """`length` is in metres, or text such as "0.1 mi"."""
        return self.sections_and_roads(length, weights)[0]

    def sections_and_roads(
        self, length: float | str, weights: Weights | None
    ) -> tuple[pa.Table, np.ndarray]:
        try:
            length_m = parse_chainage(str(length))
        except ValueError:
            length_m = np.nan
        if not 10 <= length_m <= 100_000:
            raise UsageError(
                f"a section cannot be {length}; give 10 m to 100 km, as 100m, 1km or 0.1mi"
            )
        defects, weights = self.defects(), weights or Weights()
        weights.check(
            *(defects[name].drop_null().unique().to_pylist() for name in ("kind", "layer"))
        )
        roads = self.road_of[self.defect_surveys]
        return sections(
            self.roads, self.passes, self.patches, self.road_of, defects, roads, length_m, weights
        )

    @property
    def notes(self) -> list[str]:
        """What a reader of the tables should know."""
        n_lost = sum(one.verdict != "withdrawn" for one in self._decided.get(None, []))
        lost = (
            f"{n_lost:,} review decisions are on surveys that have been replaced, and are not shown"
        )
        misdated = [
            f"{survey.entry.source}: date={survey.about['date']} is in the future, so it counts as "
            "undated; correct it and score it again"
            for survey in self.passes
            if survey.date != survey.about["date"]
        ]
        return misdated + self._registration.notes + self._layout.notes + [lost] * bool(n_lost)

    @property
    def defect_surveys(self) -> np.ndarray:
        """For each defect, the pass that its row is taken from."""
        return self._defects[1]

    @cached_property
    def patches(self) -> Rows:
        return Rows.of([one.coverage for one in self.passes], COVERAGE)

    @cached_property
    def passes_by_road(self) -> dict[int, list[Pass]]:
        """The latest first."""
        found = defaultdict(list)
        for k in np.argsort(-self._layout.days, kind="stable"):
            found[int(self.road_of[k])].append(self.passes[k])
        return found

    @cached_property
    def _layout(self) -> Layout:
        tables = [one.table for one in each(self.reviewed, range(len(self.passes)))]
        is_shared = np.bincount(self.road_of)[self.road_of] > 1

        def faint(k: int) -> pa.Table:
            return (
                self.inventory.table(self.passes[k].entry, "faint")
                if is_shared[k]
                else FAINT.empty_table()
            )

        patches, kept = self.patches, self.patches.table["assessed"].to_numpy()
        assessed = Rows(patches.table.filter(kept), patches.survey[kept], patches.boxes[kept])
        hints = Rows.of(list(each(faint, range(len(self.passes)))), FAINT)
        return lay_out(
            self.passes,
            self.road_of,
            self._registration.shifts_m,
            (Rows.of(tables, REVIEWED), hints, assessed),
        )

    @cached_property
    def _defects(self) -> tuple[pa.Table, np.ndarray]:
        models = np.unique([one.entry.model_id for one in self.passes], return_inverse=True)[1]
        table, leaders = history.defects(self._layout, models)
        surveys = self._layout.findings.survey[leaders]
        order = np.lexsort((table["chainage_start_m"].to_numpy(), self.road_of[surveys]))
        return table.take(order), surveys[order]
