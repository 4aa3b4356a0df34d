"""Inspections that were accepted. They wait in the inventory, so a restart loses none."""

import logging
import re
import time
import uuid
from collections.abc import Iterable
from contextlib import nullcontext, suppress
from typing import BinaryIO

from pydantic import BaseModel, ValidationError

from raygpr.batch import run_batch
from raygpr.core.errors import InventoryError, OutageError, RaygprError
from raygpr.core.redaction import redact_text
from raygpr.core.site import Site
from raygpr.core.storage import locate, read_bytes, storage_errors, write_stream
from raygpr.inventory import Entry, InventoryStore
from raygpr.pipeline.local import local_engine
from raygpr.pipeline.plan import Settings
from raygpr.pipeline.summary import Summary
from raygpr.service.config import MAX_WAITING_INSPECTIONS, Config
from raygpr.service.models import Choice, load_copies
from raygpr.service.refusal import RefusalError
from raygpr.service.roots import Roots
from raygpr.service.schemas import Inspection

_MOST_TRIES = 3
_INSPECTION_ID = re.compile(r"[0-9a-f]{32}")
_log = logging.getLogger(__name__)


class Record(BaseModel):
    format_version: int = 1
    shown: Inspection
    url: str
    site: Site
    n_tries: int = 0
    entries: list[Entry] = []


class Inspections:
    def __init__(self, config: Config) -> None:
        self._config, self._roots = config, Roots(config.roots, "--root")
        self._inventory = InventoryStore(config.inventory)
        self._url = f"{self._inventory.url}/service"
        self._logged_names: set[str] = set()

    def accept_url(self, url: str, site: Site) -> Inspection:
        return self._accept(self._new_id(), self._roots(url), site)

    def accept_files(self, files: Iterable[tuple[str, BinaryIO]], site: Site) -> Inspection:
        named = [(re.split(r"[/\\]", name)[-1], content) for name, content in files]
        names = [name.casefold() for name, _ in named]
        if not names or len(set(names)) < len(names):
            raise RefusalError(422, "send one survey's files, each under its own name")
        for name in names:
            if not re.fullmatch(r"(?!\.)[^*?\[\]:\x00-\x1f]+", name) or len(name.encode()) > 200:
                raise RefusalError(422, f"{name[:60]!r} cannot be a file's name; rename it")
        inspection_id = self._new_id()
        directory = f"{self._url}/uploads/{inspection_id}"
        try:
            with storage_errors(directory, InventoryError):
                for name, content in named:
                    write_stream(f"{directory}/{name}", content)
        except InventoryError as error:
            _log.error("The upload was not stored: %s", error)
            filesystem, path = locate(directory)
            with suppress(Exception):  # the first error is the one to report
                filesystem.rm(path, recursive=True)
            raise
        return self._accept(inspection_id, directory, site)

    def record(self, inspection_id: str) -> Record:
        """Read an inspection. Raise `RefusalError` if its record is missing or damaged."""
        url = f"{self._url}/inspections/{inspection_id}.json"
        filesystem, path = locate(url)
        filesystem.invalidate_cache(path)
        try:
            entry = filesystem.info(path)
        except FileNotFoundError:
            raise RefusalError(404, "there is no such inspection") from None
        # S3 rejects a range request for an empty object.
        if entry["type"] == "file" and entry["size"]:
            with suppress(ValidationError):
                record = Record.model_validate_json(read_bytes(url, 0))
                if record.shown.id == inspection_id:
                    return record
        raise RefusalError(500, "the record of this inspection is damaged; submit the survey again")

    def waiting(self) -> list[str]:
        """Return the queued ids, oldest first. Any other entry is skipped, and logged once."""
        filesystem, path = locate(f"{self._url}/queue")
        filesystem.invalidate_cache(path)
        try:
            entries = filesystem.ls(path, detail=True)
        except FileNotFoundError:
            return []
        inspection_ids = []
        for entry in entries:
            name = entry["name"].rpartition("/")[2]
            if entry["type"] == "file" and _INSPECTION_ID.fullmatch(name):
                inspection_ids.append(name)
            elif not name.startswith(".") and name not in self._logged_names:
                self._logged_names.add(name)
                _log.warning("Skipped %r, which is not a queued inspection", entry["name"])
        return sorted(inspection_ids)

    def work(self, choice: Choice) -> None:
        """Do all that wait. If the inventory fails, this raises, and they go on waiting."""
        while inspection_ids := self.waiting():
            try:
                record = self.record(inspection_ids[0])
            except RefusalError as error:
                _log.error("Skipped inspection %s: %s", inspection_ids[0], error.cause)
            else:
                if record.shown.status in ("waiting", "running"):
                    self._run(record, choice)
            filesystem, path = locate(f"{self._url}/queue/{inspection_ids[0]}")
            filesystem.rm_file(path)

    def hidden(self, text: str) -> str:
        text = re.sub(rf"{re.escape(self._url)}/uploads/[0-9a-f]+(/)?", _upload_name, text)
        return redact_text(self._roots.hidden(text.replace(self._inventory.url, "the inventory")))

    def _new_id(self) -> str:
        if len(self.waiting()) >= MAX_WAITING_INSPECTIONS:
            raise RefusalError(503, f"{MAX_WAITING_INSPECTIONS} inspections wait; try again later")
        return f"{time.time_ns():016x}{uuid.uuid4().hex[:16]}"

    def _accept(self, inspection_id: str, url: str, site: Site) -> Inspection:
        record = Record(shown=Inspection(id=inspection_id), url=url, site=site)
        self._save(record)
        self._inventory.write(f"service/queue/{inspection_id}", b"")
        return record.shown

    def _save(self, record: Record) -> None:
        name = f"service/inspections/{record.shown.id}.json"
        self._inventory.write(name, record.model_dump_json().encode())

    def _run(self, record: Record, choice: Choice) -> None:
        shown, summary = record.shown, Summary()
        record.n_tries, shown.status = record.n_tries + 1, "running"
        self._save(record)
        try:
            if record.n_tries > _MOST_TRIES:
                raise RefusalError(500, f"the service stopped {_MOST_TRIES} times while scoring it")
            if not record.url.startswith(f"{self._url}/uploads/"):
                self._roots.check_links(self._roots(record.url))
            summary = self._score(record, choice)
            failures = list(summary.failures)
        except InventoryError, OutageError:
            raise
        except RefusalError as error:
            failures = [error.cause]
        except RaygprError as error:
            failures = [str(error)]
        except Exception as error:
            _log.exception("Inspection %s failed", shown.id)
            cause = f"scoring failed ({type(error).__name__}); the service's log has the cause"
            failures = [f"{record.url}: {cause}"]
        record.entries = entries = summary.entries
        record.shown = Inspection(
            id=shown.id,
            status="failed" if failures else "done",
            progress=1,
            model_ids=sorted({entry.model_id for entry in entries}),
            assessed_m=sum(entry.assessed_m for entry in entries),
            not_assessed_m=sum(entry.not_assessed_m for entry in entries),
            not_assessed=list(map(self.hidden, summary.not_assessed)),
            failures=list(map(self.hidden, failures)),
            warnings=list(map(self.hidden, summary.warnings)),
        )
        self._save(record)

    def _score(self, record: Record, choice: Choice) -> Summary:
        models, settings = load_copies(choice.read()), Settings(runtime=self._config.runtime)
        saved_s = time.monotonic()

        def progress(stage: str, share: float) -> None:
            nonlocal saved_s
            if stage == "Scoring" and time.monotonic() > saved_s + 1:
                record.shown.progress, saved_s = min(round(share, 3), 0.99), time.monotonic()
                self._save(record)

        return run_batch(
            [record.url],
            InventoryStore(self._inventory.url),
            models,
            settings,
            site=record.site,
            choose=lambda backlog: ("local", nullcontext(local_engine(models, settings))),
            progress=progress,
        )


def _upload_name(found: re.Match[str]) -> str:
    return "" if found[1] else "the upload"
