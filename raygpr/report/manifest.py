"""The record from which listings alone show that a published file is up to date."""

from contextlib import suppress
from typing import Self

from pydantic import BaseModel, ValidationError

from raygpr.core.errors import InventoryError
from raygpr.core.storage import locate, patiently, read_bytes, storage_errors
from raygpr.formats.identity import digest
from raygpr.inventory import InventoryStore
from raygpr.report.dependencies import DecisionTargets

MANIFEST_PATH = "published/manifest.json"
# The fields of fsspec's listings that change when a file is written, on any supported store.
_VERSION_FIELDS = ("size", "mtime", "ino", "ETag", "etag", "generation", "created")


class Manifest(BaseModel):
    """A cache. Each item stays true whatever is written later, so any run may overwrite it."""

    # By path: a fingerprint of dependencies, and a version of the file that was verified for it.
    files: dict[str, tuple[str, str]] = {}
    decision_targets: DecisionTargets = {}
    # By `survey_id`. It is valid as long as the item of the survey's page is.
    assessed_areas_m2: dict[str, float] = {}

    @classmethod
    def from_inventory(cls, inventory: InventoryStore) -> Self:
        """Read the manifest. A missing or damaged one is empty, so every file is verified."""
        with suppress(ValidationError):
            return cls.model_validate_json(read_published_file(inventory, MANIFEST_PATH) or b"")
        return cls()


def read_published_file(inventory: InventoryStore, path: str) -> bytes | None:
    """Return the content, or None if the file does not exist."""
    url = f"{inventory.url}/{path}"
    with storage_errors(url, InventoryError):
        try:
            return patiently(url, lambda: read_bytes(url))
        except FileNotFoundError:
            return None


def list_versions(inventory: InventoryStore, directory: str) -> dict[str, str]:
    """Return a digest of each file's size and ETag or modification time, by its relative path."""
    url = f"{inventory.url}/{directory}"
    with storage_errors(url, InventoryError):
        filesystem, path = locate(url)
        filesystem.invalidate_cache(path)
        try:
            listing = patiently(url, lambda: filesystem.ls(path, detail=True))
        except FileNotFoundError:
            return {}
        finally:
            # s3fs would take the size for a later read from this listing.
            filesystem.invalidate_cache(path)
    return {
        f"{directory}/{item['name'].rpartition('/')[2]}": digest(
            [item.get(field) for field in _VERSION_FIELDS]
        )
        for item in listing
    }
