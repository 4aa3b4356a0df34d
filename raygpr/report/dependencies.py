"""Which results and decisions each published file depends on. No table is read for this."""

from collections import defaultdict
from collections.abc import Hashable, Iterable

from raygpr import __version__
from raygpr.core.places import same_name
from raygpr.core.road_names import normalize_road_name
from raygpr.core.storage import each
from raygpr.formats.identity import digest
from raygpr.inventory import Entry, InventoryStore
from raygpr.inventory.decisions import FORMAT_VERSION, Decision
from raygpr.inventory.state import InventoryState

# Increment it when the same results and decisions give other published files.
_PUBLICATION_VERSION = 1
# The `survey_id` of each decision, by the name of its file.
DecisionTargets = dict[str, str]
RoadKey = tuple[str, ...]


def read_decision_targets(inventory: InventoryStore, cached: DecisionTargets) -> DecisionTargets:
    """List the decisions, and read only those that are not in `cached`."""
    names = [name for name in inventory.names("reviews") if name.endswith(".json")]

    def read_target(name: str) -> str:
        return inventory.record(Decision, f"reviews/{name}", FORMAT_VERSION).survey_id

    new_names = [name for name in names if name not in cached]
    targets = cached | dict(zip(new_names, each(read_target, new_names), strict=True))
    return {name: targets[name] for name in names}


def get_route_key(entry: Entry) -> str:
    """Return the normalized route, or the source of a survey that has none."""
    return same_name(entry.route) if entry.route else entry.source


def _get_road_key(entry: Entry) -> RoadKey:
    names = {key: getattr(entry.site, key, None) or "" for key in ("direction", "lane")}
    return get_route_key(entry), *(normalize_road_name(*item) for item in names.items())


class Dependencies:
    """A snapshot of the current results, grouped so that each group holds whole roads."""

    def __init__(self, inventory: InventoryStore, decision_targets: DecisionTargets) -> None:
        runs = inventory.get_named_runs()
        self.run_names = list(runs)
        state = InventoryState.from_runs(runs.values())
        self.current = {entry.survey_id: entry for entry in state.current_entries}
        self._history = [entry for run in runs.values() for entry in run.selected]
        # Includes the surveys that were replaced or withdrawn.
        self.latest = {entry.survey_id: entry for entry in self._history} | self.current
        # An entry of format 1 has no direction or lane, so its whole route is one group.
        undivided = {get_route_key(entry) for entry in self.current.values() if not entry.site}
        self.road_keys: dict[str, RoadKey] = {}
        self.roads: dict[RoadKey, list[Entry]] = defaultdict(list)
        # A decision may apply to any part or channel of its recording, on whichever road.
        self._recording_surveys: dict[Hashable, set[str]] = defaultdict(set)
        self._recording_decisions: dict[Hashable, set[str]] = defaultdict(set)
        for survey_id, entry in self.current.items():
            key = _get_road_key(entry)
            self.road_keys[survey_id] = key = key[:1] if key[0] in undivided else key
            self.roads[key].append(entry)
            self._recording_surveys[entry.recording_key].add(survey_id)
        for name, survey_id in decision_targets.items():
            if successor := state.find_successor(survey_id):
                self._recording_decisions[successor.recording_key].add(name)
        self._survey_fingerprints: dict[str, str] = {}
        self._road_fingerprints: dict[RoadKey, str] = {}

    def get_road_survey_ids(self, survey_ids: Iterable[str]) -> set[str]:
        """Return `survey_ids`, and the other current surveys of their roads."""
        survey_ids = set(survey_ids)
        keys = {self.road_keys[survey_id] for survey_id in survey_ids & self.current.keys()}
        return survey_ids | {entry.survey_id for key in keys for entry in self.roads[key]}

    def get_departed_survey_ids(self, route_key: str) -> set[str]:
        """Return the surveys that were on a road of this route, and are no longer on that road."""
        return {
            entry.survey_id
            for entry in self._history
            if get_route_key(entry) == route_key
            and (
                entry.survey_id not in self.current
                or _get_road_key(entry) != _get_road_key(self.current[entry.survey_id])
            )
        }

    def get_required_entries(self, survey_ids: Iterable[str]) -> list[Entry]:
        """Return the entries that a `Network` needs to assign these current surveys' decisions."""
        recordings = {self.current[survey_id].recording_key for survey_id in survey_ids}
        required_ids = set().union(*(self._recording_surveys[name] for name in recordings))
        entries = (self.current[survey_id] for survey_id in required_ids)
        return sorted(entries, key=lambda entry: (entry.source, entry.survey_id))

    def get_survey_fingerprint(self, survey_id: str) -> str:
        """Return a digest of what the survey's page depends on."""
        if survey_id not in self._survey_fingerprints:
            entry = self.current.get(survey_id)
            self._survey_fingerprints[survey_id] = digest(
                __version__, _PUBLICATION_VERSION, entry and entry.model_dump_json()
            )
        return self._survey_fingerprints[survey_id]

    def get_road_fingerprint(self, survey_id: str) -> str:
        """Return a digest of what the survey's Parquet files depend on."""
        if (key := self.road_keys.get(survey_id)) is None:
            return self.get_survey_fingerprint(survey_id)
        if key not in self._road_fingerprints:
            entries = self.get_required_entries(entry.survey_id for entry in self.roads[key])
            recordings = {entry.recording_key for entry in entries}
            self._road_fingerprints[key] = digest(
                *(self.get_survey_fingerprint(entry.survey_id) for entry in entries),
                *sorted(set().union(*(self._recording_decisions[name] for name in recordings))),
            )
        return self._road_fingerprints[key]
