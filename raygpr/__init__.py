"""Find distress inside highway pavement from ground-penetrating radar."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from raygpr.api.adapting import adapt
    from raygpr.api.evaluating import evaluate
    from raygpr.api.exporting import export
    from raygpr.api.inventory import Inventory
    from raygpr.api.reporting import write_report
    from raygpr.api.scoring import inspect, score
    from raygpr.api.slicing import write_slices
    from raygpr.api.training import train
    from raygpr.api.withdrawing import withdraw
    from raygpr.core.errors import NotAssessedError, RaygprError, SurveyError
    from raygpr.core.site import Site
    from raygpr.datasets.exporting import Cutting
    from raygpr.formats import RoadFiles, open_survey, open_surveys
    from raygpr.network import Filter, Network, Weights
    from raygpr.pipeline.plan import Settings
    from raygpr.training.options import Options

__version__ = "0.1.0"
__all__ = [
    "Cutting",
    "Filter",
    "Inventory",
    "Network",
    "NotAssessedError",
    "Options",
    "RaygprError",
    "RoadFiles",
    "Settings",
    "Site",
    "SurveyError",
    "Weights",
    "adapt",
    "evaluate",
    "export",
    "inspect",
    "open_survey",
    "open_surveys",
    "score",
    "train",
    "withdraw",
    "write_report",
    "write_slices",
]

# Names load on first use, so that `raygpr --help` and header reading stay quick.
_HOMES = {
    "Cutting": "datasets.exporting",
    "Filter": "network",
    "Inventory": "api.inventory",
    "Network": "network",
    "NotAssessedError": "core.errors",
    "Options": "training.options",
    "RaygprError": "core.errors",
    "RoadFiles": "formats",
    "Settings": "pipeline.plan",
    "Site": "core.site",
    "SurveyError": "core.errors",
    "Weights": "network",
    "adapt": "api.adapting",
    "evaluate": "api.evaluating",
    "export": "api.exporting",
    "inspect": "api.scoring",
    "open_survey": "formats",
    "open_surveys": "formats",
    "score": "api.scoring",
    "train": "api.training",
    "withdraw": "api.withdrawing",
    "write_report": "api.reporting",
    "write_slices": "api.slicing",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'raygpr' has no attribute {name!r}")
    return getattr(import_module(f"raygpr.{_HOMES[name]}"), name)
