"""What reviewers decided. Each decision is a file of its own, which never changes."""

import datetime
import uuid
from typing import Literal

import pyarrow as pa
from pydantic import BaseModel, ConfigDict, Field

from raygpr.core.schemas import PICTURES
from raygpr.core.storage import each
from raygpr.inventory.store import InventoryStore, parquet_bytes

FORMAT_VERSION = 1
Verdict = Literal["confirmed", "rejected", "missed", "withdrawn"]


class Decision(BaseModel):
    model_config = ConfigDict(frozen=True)

    format_version: int = FORMAT_VERSION
    id: str = Field(default_factory=lambda: uuid.uuid4().hex)
    decided: datetime.datetime = Field(default_factory=lambda: datetime.datetime.now(datetime.UTC))
    reviewer: str
    verdict: Verdict
    # Confirming with another kind than the model's relabels.
    kind: str
    # The decisions that the reviewer saw and overruled. Any other on the same finding still stands.
    replaces: tuple[str, ...] = ()
    # Whether the finding was drawn at random, so that this counts towards the model's precision.
    sampled: bool = False

    survey_id: str
    source: str
    finding_id: str
    # The result that holds the finding's pictures, the model, and what that called it.
    key: str | None = None
    model_id: str | None = None
    model_kind: str | None = None
    # Start, left, stop and right: in metres from the recording's first trace, so that no change of
    # chainage moves it. For an `image` with no scale, in pixels.
    box: tuple[float, float, float, float]
    image: str | None = None
    times_ns: tuple[float, float] | None = None


class Decisions:
    """Reads only the files that it has not yet seen."""

    def __init__(self, inventory: InventoryStore) -> None:
        self._inventory = inventory
        self._known: dict[str, Decision] = {}

    def standing(self) -> list[Decision]:
        """Those that nothing has replaced, the oldest first."""
        names = [name for name in self._inventory.names("reviews") if name.endswith(".json")]
        new = [name for name in names if name not in self._known]

        def read(name: str) -> Decision:
            return self._inventory.record(Decision, f"reviews/{name}", FORMAT_VERSION)

        self._known |= zip(new, each(read, new), strict=True)
        replaced = {old for one in self._known.values() for old in one.replaces}
        standing = (one for one in self._known.values() if one.id not in replaced)
        return sorted(standing, key=lambda one: one.decided)

    def add(self, decision: Decision, pictures: pa.Table | None = None) -> None:
        """When this returns, the decision is on the disk or in the store."""
        if pictures is not None:
            self._inventory.write(f"reviews/{decision.finding_id}.parquet", parquet_bytes(pictures))
        self._inventory.write(f"reviews/{decision.id}.json", decision.model_dump_json().encode())

    def pictures(self, decision: Decision) -> pa.Table:
        """A table that holds its finding's, if there are any."""
        path = f"reviews/{decision.finding_id}.parquet"
        if decision.key:
            path = f"results/{decision.survey_id}/{decision.key}/pictures.parquet"
        inventory = self._inventory
        return inventory.table_at(path, PICTURES) if inventory.has(path) else PICTURES.empty_table()
