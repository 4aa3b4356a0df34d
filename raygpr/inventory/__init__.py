"""The inventory: immutable results in Parquet, and the runs that selected them."""

from raygpr.inventory.records import Entry, Result, Trail
from raygpr.inventory.store import SCHEMAS, InventoryStore

__all__ = ["SCHEMAS", "Entry", "InventoryStore", "Result", "Trail"]
