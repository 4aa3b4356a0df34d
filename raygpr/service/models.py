"""The models in use. Each is copied into the inventory under its digest, so that it never changes.

A request names its copies to every stage, so no answer mixes two models.
"""

import json
from dataclasses import dataclass
from functools import lru_cache

from raygpr.bundle import Bundle
from raygpr.core.errors import ModelError
from raygpr.core.storage import exists, read_bytes
from raygpr.formats.identity import digest
from raygpr.inventory import InventoryStore
from raygpr.stages import Models

Copies = tuple[str, ...]


@lru_cache(maxsize=3)
def load_copies(copies: Copies) -> Models:
    """Load copies whose validation `copy_models` or `Choice.check_validation` has checked."""
    return Models.load(copies, force=True)


def copy_models(inventory: InventoryStore, urls: list[str], *, force: bool = False) -> Copies:
    """Copy models into the inventory. One that failed validation needs `force`."""
    bundles, copies = Bundle.load_all(urls), []
    models = Models.of(bundles)
    if not force:
        models.check_validation()
    for bundle in bundles:
        name = digest(bundle.manifest.model_dump_json(), *bundle.contents.values())
        copies.append(f"{inventory.url}/service/models/{name}")
        if not exists(f"{copies[-1]}/manifest.json"):
            bundle.save(copies[-1])
    return tuple(copies)


@dataclass(frozen=True)
class Choice:
    """A switch holds for all replicas, and over restarts, until the given models change."""

    inventory_url: str
    configured: Copies

    @property
    def _name(self) -> str:
        return f"service/chosen/{digest(self.configured)}.json"

    def read(self) -> Copies:
        url = f"{self.inventory_url}/{self._name}"
        try:
            return tuple(json.loads(read_bytes(url, 0))["copies"])
        except FileNotFoundError:
            return self.configured
        except (ValueError, KeyError, TypeError) as error:
            raise ModelError(
                f"{url}: this record of a model switch is damaged; delete it, and switch again"
            ) from error

    def check_validation(self) -> None:
        """Raise `ModelError` if an earlier switch chose a model that failed validation."""
        load_copies(self.read()).check_validation()

    def write(self, copies: Copies) -> None:
        InventoryStore(self.inventory_url).write(
            self._name, json.dumps({"copies": copies}).encode()
        )
