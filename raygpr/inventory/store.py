"""Read and write an inventory. Nothing in it is locked or deleted."""

import io
import json
from collections import defaultdict
from contextlib import suppress

import pyarrow as pa
from pyarrow import parquet
from pydantic import BaseModel

from raygpr.core.errors import Failure, InventoryError
from raygpr.core.schemas import COVERAGE, FAINT, FINDINGS, PICTURES, TRACES, TRACK
from raygpr.core.storage import (
    Url,
    absolute,
    each,
    exists,
    locate,
    names_in,
    patiently,
    read_bytes,
    storage_errors,
    write_bytes,
)
from raygpr.inventory.records import FORMAT_VERSION, MARKER_NAME, Entry, ModelCard, Result, Run
from raygpr.inventory.run_records import RunRecords
from raygpr.inventory.state import InventoryState

SCHEMAS = {
    "findings": FINDINGS,
    "coverage": COVERAGE,
    "pictures": PICTURES,
    "traces": TRACES,
    "track": TRACK,
    "faint": FAINT,
}
# Tables that were just stored are kept up to this size, to be published without a download.
_KEPT_BYTES = 256 * 2**20


class InventoryStore:
    """A folder or prefix of results. A survey's current one is the latest that a run selected."""

    def __init__(self, url: Url) -> None:
        with storage_errors(url, InventoryError):
            self.url = absolute(url)
        self._runs, self._is_checked = RunRecords(self), False
        self._kept: dict[str, bytes] = {}
        self._n_kept_bytes = 0

    def entries(self) -> list[Entry]:
        """The current result of each survey that is not withdrawn."""
        return self.get_state().current_entries

    def get_open_failures(self) -> list[Failure]:
        """Return the failures that no later run resolved, and that were not withdrawn."""
        return self.get_state().open_failures

    def get_state(self) -> InventoryState:
        return InventoryState.from_runs(self.runs())

    def runs(self) -> list[Run]:
        """Every run's record, the oldest first."""
        return list(self.get_named_runs().values())

    def tables(self, entries: list[Entry], name: str) -> pa.Table:
        """These results' tables of one name, as one."""
        tables = each(lambda entry: self.table(entry, name), entries)
        return pa.concat_tables([SCHEMAS[name].empty_table(), *tables])

    def table(self, entry: Entry, name: str) -> pa.Table:
        optional = {
            "traces": entry.has_trace_map,
            "track": entry.has_track,
            "faint": entry.has_faint,
        }
        if not optional.get(name, True):
            return SCHEMAS[name].empty_table()
        return self.table_at(f"{_folder(entry.survey_id, entry.key)}/{name}.parquet", SCHEMAS[name])

    def table_at(self, path: str, schema: pa.Schema) -> pa.Table:
        content = self._kept.get(path) or self._read_if_present(path)
        if (table := parse_parquet(content)) is None:
            remedy = "it is missing; " if content is None else "it is damaged; delete it and "
            raise InventoryError(
                f"{self.url}/{path}: {remedy}run `raygpr score` on its source, "
                "or withdraw its survey"
            )
        return with_schema(table.replace_schema_metadata(), schema)

    def model_card(self, model_id: str) -> ModelCard | None:
        """Format 1 kept none."""
        return self.read_record_if_intact(ModelCard, f"models/{model_id}.json")

    def exists(self) -> bool:
        """Raises if it is of a newer format. Its run records stand in for a lost inventory.json."""
        with storage_errors(self.url, InventoryError):
            has_marker = exists(f"{self.url}/inventory.json")
        if has_marker and self.read_record_if_intact(_FormatMarker, "inventory.json"):
            return True
        return has_marker or bool(self.names("runs"))

    def create(self) -> None:
        """Make the inventory, or bring it to this format. That shows that it can be written."""
        self.exists()
        self.write("inventory.json", json.dumps({"format_version": FORMAT_VERSION}).encode())

    def repair_runs(self) -> tuple[list[str], list[Failure]]:
        """Restore damaged run records. Return what was restored, and what could not be."""
        return self._runs.repair()

    def list_result_files(self) -> dict[tuple[str, str], dict[str, int]]:
        """Return each result's file sizes by name, for each `survey_id` and key."""
        filesystem, path = locate(f"{self.url}/results")
        with storage_errors(self.url, InventoryError):
            filesystem.invalidate_cache()
            entries = patiently(self.url, lambda: filesystem.find(path, detail=True))
        sizes: dict[tuple[str, str], dict[str, int]] = defaultdict(dict)
        for name, entry in entries.items():
            survey_id, key, file_name = name.split("/")[-3:]
            sizes[survey_id, key][file_name] = entry["size"]
        return dict(sizes)

    def stored(self, survey_id: str, key: str) -> Entry | None:
        """The result with this key, if its marker is whole."""
        path = f"{_folder(survey_id, key)}/{MARKER_NAME}"
        content = self._read_if_present(path)
        entry = self._parse_record(Entry, path, content, FORMAT_VERSION)
        return _add_file_sizes(entry, {MARKER_NAME: len(content or b"")}) if entry else None

    def store(self, result: Result, *, overwrite: bool = False) -> Entry:
        """Unless `overwrite`, a result that another run has stored meanwhile stands."""
        entry = result.entry
        if not overwrite and (earlier := self.stored(entry.survey_id, entry.key)):
            return earlier
        folder, sizes = _folder(entry.survey_id, entry.key), {}
        for name in SCHEMAS:
            if (table := getattr(result, name)) is not None:
                self.write(path := f"{folder}/{name}.parquet", content := parquet_bytes(table))
                sizes[f"{name}.parquet"] = len(content)
                if self._n_kept_bytes < _KEPT_BYTES:
                    self._kept[path] = content
                    self._n_kept_bytes += len(content)
        # The marker comes last: without it, the tables beside it do not count.
        entry = _add_file_sizes(entry, sizes)
        marker = {"format_version": FORMAT_VERSION, **entry.model_dump(mode="json")}
        self.write(f"{folder}/{MARKER_NAME}", content := json.dumps(marker, indent=2).encode())
        return _add_file_sizes(entry, {MARKER_NAME: len(content)})

    def add_run(self, run: Run) -> str:
        """Record a run, which makes its results the current ones. Return its name."""
        return self._runs.add(run)

    def write(self, name: str, content: bytes) -> str:
        """Returns the file's URL."""
        url = f"{self.url}/{name}"
        with storage_errors(self.url, InventoryError):
            patiently(url, lambda: write_bytes(url, content))
        return url

    def get_named_runs(self) -> dict[str, Run]:
        if not self._is_checked and not self.exists():
            raise InventoryError(
                f"{self.url}: not an inventory; give the folder that was `score`'s --out"
            )
        self._is_checked = True
        return self._runs.read_all()

    def names(self, folder: str) -> list[str]:
        with storage_errors(self.url, InventoryError):
            return patiently(self.url, lambda: names_in(f"{self.url}/{folder}"))

    def has(self, name: str) -> bool:
        with storage_errors(self.url, InventoryError):
            return patiently(self.url, lambda: exists(f"{self.url}/{name}"))

    def read(self, name: str) -> bytes:
        if (content := self._read_if_present(name)) is None:
            raise InventoryError(f"{self.url}/{name}: it is missing; restore it from a copy")
        return content

    def record[T: BaseModel](self, model: type[T], name: str, newest: int = FORMAT_VERSION) -> T:
        if record := self._parse_record(model, name, self.read(name), newest):
            return record
        raise InventoryError(f"{self.url}/{name}: it is damaged; restore it from a copy")

    def read_record_if_intact[T: BaseModel](self, model: type[T], name: str) -> T | None:
        return self._parse_record(model, name, self._read_if_present(name), FORMAT_VERSION)

    def _read_if_present(self, name: str) -> bytes | None:
        url = f"{self.url}/{name}"
        with storage_errors(url, InventoryError), suppress(FileNotFoundError):
            # Without a start, s3fs would first ask for the size.
            return patiently(url, lambda: read_bytes(url, 0))
        return None

    def _parse_record[T: BaseModel](
        self, model: type[T], name: str, content: bytes | None, newest: int
    ) -> T | None:
        """Return None for a missing or damaged record. Raises for one of a newer format."""
        try:
            values = json.loads(content or b"")
            if (version := _FormatMarker.model_validate(values).format_version) > newest:
                raise InventoryError(
                    f"{self.url}/{name}: its format {version} is newer than {newest}; "
                    "upgrade raygpr"
                )
            return model.model_validate(values)
        except ValueError:
            return None


class _FormatMarker(BaseModel):
    format_version: int


def _add_file_sizes(entry: Entry, sizes: dict[str, int]) -> Entry:
    return entry.model_copy(update={"file_sizes": entry.file_sizes | sizes})


def with_schema(table: pa.Table, schema: pa.Schema) -> pa.Table:
    """Columns that it lacks, as one of format 1 does, are null."""
    if table.schema.equals(schema):
        return table
    own = dict(zip(table.column_names, table.columns, strict=True))
    columns = [
        own[one.name] if one.name in own else pa.nulls(len(table), one.type) for one in schema
    ]
    return pa.table(columns, schema=schema)


def _folder(survey_id: str, key: str) -> str:
    return f"results/{survey_id}/{key}"


def parse_parquet(content: bytes | None) -> pa.Table | None:
    """Return None for a missing or damaged file."""
    with suppress(pa.ArrowException, OSError):
        return parquet.ParquetFile(pa.BufferReader(content or b"")).read(use_threads=False)
    return None


def parquet_bytes(table: pa.Table) -> bytes:
    content = io.BytesIO()
    marked = table.replace_schema_metadata({"raygpr_format_version": str(FORMAT_VERSION)})
    parquet.write_table(marked, content, compression="zstd")
    return content.getvalue()
