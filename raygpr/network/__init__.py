"""A whole inventory as one road network: each defect once, with its history and its review."""

from raygpr.network.filters import Filter
from raygpr.network.weights import Weights
from raygpr.network.whole import Network

__all__ = ["Filter", "Network", "Weights"]
