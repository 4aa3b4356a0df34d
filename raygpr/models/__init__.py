"""The networks, in PyTorch. Each is one implementation with presets."""

from typing import Any

from pydantic import TypeAdapter
from torch import nn

from raygpr.models.baselines import Baseline, BaselineSettings
from raygpr.models.cnn1d import CNN1D, CNN1DSettings
from raygpr.models.cpyolox import CPYOLOX, CPYOLOXSettings
from raygpr.models.svit import SViT, SViTSettings

_ARCHITECTURES: dict[str, tuple[Any, Any]] = {
    "cpyolox": (CPYOLOX, CPYOLOXSettings),
    "svit": (SViT, SViTSettings),
    "cnn1d": (CNN1D, CNN1DSettings),
    "baseline": (Baseline, BaselineSettings),
}


def build(architecture: str, settings: dict[str, Any], **options: Any) -> nn.Module:
    """The network that a manifest describes, with fresh weights."""
    network, described = _ARCHITECTURES[architecture]
    return network(TypeAdapter(described).validate_python(settings), **options)
