"""Bring what is derived from an inventory's runs and decisions up to date.

Several processes may publish at once, without locks. Each reads the runs and decisions again
after it has written, so the last to write a file leaves it correct.
"""

import re
from pathlib import PurePosixPath

from raygpr.core.errors import InventoryError
from raygpr.core.storage import each
from raygpr.formats.identity import digest
from raygpr.inventory import InventoryStore
from raygpr.report import pages
from raygpr.report.dependencies import Dependencies, get_route_key, read_decision_targets
from raygpr.report.locations import move_network_report
from raygpr.report.manifest import MANIFEST_PATH, Manifest, list_versions, read_published_file
from raygpr.report.table_files import DIRECTORY_SCHEMAS, get_table_path, plan_table_update

_MAX_ROUNDS = 20
_TABLE_PATH = re.compile(r"\w+/([0-9a-f]{16})\.parquet")


def publish(inventory: InventoryStore) -> str:
    """Update findings/, raw_findings/, coverage/ and report/, and return the index's URL.

    Rebuilds damaged files, and finishes the work of a process that died. The files of a road with
    an unreadable result stay as they are, and the index names that result.
    """
    publisher = _Publisher(inventory)
    survey_ids = None
    for _ in range(_MAX_ROUNDS):
        survey_ids = publisher.update_files(survey_ids)
        if survey_ids == set():
            publisher.write_manifest()
            url = publisher.write_index()
            if publisher.is_current():
                return url
            survey_ids = None
    raise _make_contention_error(inventory)


def publish_road(inventory: InventoryStore, survey_id: str) -> None:
    """Update the Parquet files of one survey's road after a decision, without listing the others.

    Raises `InventoryError` if a result of that road is unreadable.
    """
    if not inventory.has(MANIFEST_PATH):
        # The other roads' files may be of an earlier format, with fewer columns.
        publish(inventory)
    targets = read_decision_targets(inventory, {})
    survey_ids = {survey_id}
    for _ in range(_MAX_ROUNDS):
        dependencies = Dependencies(inventory, targets)
        if survey_id not in dependencies.current:
            # The decision may apply to the survey's replacement, on any road.
            publish(inventory)
            return
        # A run that is still publishing may not have removed these surveys' rows yet.
        route_key = get_route_key(dependencies.current[survey_id])
        survey_ids |= dependencies.get_departed_survey_ids(route_key)
        survey_ids = dependencies.get_road_survey_ids(survey_ids)
        update = plan_table_update(
            inventory, dependencies, survey_ids, lambda path: read_published_file(inventory, path)
        )
        update.write_files(inventory)
        if survey_id in update.errors:
            raise InventoryError(update.errors[survey_id])
        previous_targets, targets = targets, read_decision_targets(inventory, targets)
        is_current = list(inventory.get_named_runs()) == dependencies.run_names
        if not update.written_paths or (is_current and targets == previous_targets):
            return
    raise _make_contention_error(inventory)


def _make_contention_error(inventory: InventoryStore) -> InventoryError:
    return InventoryError(
        f"{inventory.url}: the published files still changed after {_MAX_ROUNDS} updates; "
        "run `raygpr score` again when the other runs have ended"
    )


class _Publisher:
    """The state of one call of `publish`.

    A file enters the manifest only when it was listed and then read with the expected content.
    If another process writes it at any later time, its version no longer matches.
    """

    def __init__(self, inventory: InventoryStore) -> None:
        self._inventory = inventory
        self._manifest = Manifest.from_inventory(inventory)
        self._stored_manifest = self._manifest.model_dump_json()
        # By path: the fingerprint and the content's digest of each file that was written.
        self._unverified: dict[str, tuple[str, str]] = {}
        self._run_names: list[str] = []
        # By `survey_id`.
        self._table_errors: dict[str, str] = {}
        self._page_errors: dict[str, str] = {}

    def update_files(self, survey_ids: set[str] | None) -> set[str] | None:
        """Update these surveys' files, or all for None. Returns those to check again, likewise."""
        self._read_state()
        previous_run_names, self._run_names = self._run_names, self._dependencies.run_names
        if survey_ids is None or self._run_names != previous_run_names:
            listed = filter(None, map(_TABLE_PATH.fullmatch, self._versions))
            candidate_ids = {*self._dependencies.latest, *(match[1] for match in listed)}
        else:
            candidate_ids = survey_ids
        list(each(self._verify_file, list(self._unverified)))
        self._unverified.clear()
        stale_ids = {
            survey_id
            for survey_id in candidate_ids
            if any(self._is_stale(get_table_path(name, survey_id)) for name in DIRECTORY_SCHEMAS)
        }
        if stale_ids:
            update = plan_table_update(self._inventory, self._dependencies, stale_ids, self._read)
            if not self.is_current():
                return None
            update.write_files(self._inventory)
            written_paths = update.written_paths
            for path, content in update.contents.items():
                self._record_file(path, content, is_written=path in written_paths)
                self._table_errors.pop(_get_survey_id(path), None)
            self._table_errors |= update.errors
        stale_page_ids = [key for key in candidate_ids if self._is_stale(pages.get_page_path(key))]
        list(each(self._update_page, stale_page_ids))
        return set(map(_get_survey_id, self._unverified))

    def is_current(self) -> bool:
        """Return whether no run has been recorded since `update_files` last read the runs."""
        return list(self._inventory.get_named_runs()) == self._run_names

    def write_manifest(self) -> None:
        if (content := self._manifest.model_dump_json()) != self._stored_manifest:
            self._inventory.write(MANIFEST_PATH, content.encode())
            self._stored_manifest = content

    def write_index(self) -> str:
        if "report/defects.html" in self._versions:
            move_network_report(self._inventory)
        current = self._dependencies.current
        errors = {
            message
            for survey_id, message in (*self._table_errors.items(), *self._page_errors.items())
            if survey_id in current
        }
        areas_m2 = self._manifest.assessed_areas_m2
        content = pages.render_index(self._inventory, list(current.values()), areas_m2, errors)
        return self._inventory.write("report/index.html", content)

    def _read_state(self) -> None:
        inventory, manifest = self._inventory, self._manifest
        # The listings come first, so that the runs include every survey whose files are listed.
        listings = each(lambda name: list_versions(inventory, name), [*DIRECTORY_SCHEMAS, "report"])
        self._versions = {path: value for listing in listings for path, value in listing.items()}
        targets = read_decision_targets(inventory, manifest.decision_targets)
        self._dependencies = Dependencies(inventory, targets)
        manifest.decision_targets = targets

    def _get_fingerprint(self, path: str) -> str:
        if path.startswith("report/"):
            return self._dependencies.get_survey_fingerprint(_get_survey_id(path))
        return self._dependencies.get_road_fingerprint(_get_survey_id(path))

    def _is_stale(self, path: str) -> bool:
        expected = self._get_fingerprint(path), self._versions.get(path)
        return self._manifest.files.get(path) != expected

    def _read(self, path: str) -> bytes | None:
        return read_published_file(self._inventory, path) if path in self._versions else None

    def _record_file(self, path: str, content: bytes, *, is_written: bool) -> None:
        if is_written:
            self._manifest.files.pop(path, None)
            self._unverified[path] = self._get_fingerprint(path), digest(content)
        else:
            self._manifest.files[path] = self._get_fingerprint(path), self._versions[path]

    def _verify_file(self, path: str) -> None:
        content = self._read(path)
        if content and self._unverified[path] == (self._get_fingerprint(path), digest(content)):
            self._record_file(path, content, is_written=False)

    def _update_page(self, survey_id: str) -> None:
        path, entry = pages.get_page_path(survey_id), self._dependencies.current.get(survey_id)
        self._manifest.assessed_areas_m2.pop(survey_id, None)
        self._manifest.files.pop(path, None)
        try:
            content, area_m2 = pages.render_survey_page(self._inventory, entry)
        except InventoryError as error:
            self._page_errors[survey_id] = str(error)
            return
        self._page_errors.pop(survey_id, None)
        self._manifest.assessed_areas_m2[survey_id] = area_m2
        if is_written := self._read(path) != content:
            self._inventory.write(path, content)
        self._record_file(path, content, is_written=is_written)


def _get_survey_id(path: str) -> str:
    return PurePosixPath(path).stem
