"""Labelled data as people keep it: found, checked, split, and turned into examples."""

from raygpr.datasets.items import Dataset
from raygpr.datasets.opening import open_dataset

__all__ = ["Dataset", "open_dataset"]
