"""Withdraw surveys and failed files from an inventory."""

import os
from collections.abc import Iterable

from raygpr.core.storage import Url
from raygpr.inventory import InventoryStore
from raygpr.inventory.withdrawal import Withdrawal, record_withdrawal
from raygpr.report import publish


def withdraw(inventory: Url, surveys: Url | Iterable[Url], *, undo: bool = False) -> Withdrawal:
    """Take surveys or failed files out of every table, report and comparison, or put them back.

    Each of `surveys` is a `survey_id`, a source's path, or a directory of sources. Nothing is
    deleted, and later runs do not score a withdrawn recording again, under any name.
    """
    names = [surveys] if isinstance(surveys, str | os.PathLike) else surveys
    store = InventoryStore(inventory)
    withdrawal = record_withdrawal(store, [os.fspath(name) for name in names], undo=undo)
    publish(store)
    return withdrawal
