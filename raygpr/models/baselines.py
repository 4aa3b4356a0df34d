"""The classifiers that the first paper compares SViT with, from timm."""

from dataclasses import dataclass
from importlib.util import find_spec
from typing import Literal

from torch import Tensor, nn

from raygpr.core.errors import ModelError

_NAMES = {
    "resnet18": "resnet18.a1_in1k",
    "resnet50": "resnet50.a1_in1k",
    "mobilenet": "mobilenetv2_100.ra_in1k",
    "vit": "vit_base_patch16_224.augreg2_in21k_ft_in1k",
}


@dataclass(frozen=True)
class BaselineSettings:
    name: Literal["resnet18", "resnet50", "mobilenet", "vit"]
    in_channels: int
    n_classes: int


class Baseline(nn.Module):
    """Maps images of 224 x 224 to class logits. `pretrained` downloads ImageNet weights."""

    def __init__(self, settings: BaselineSettings, *, pretrained: bool = False) -> None:
        super().__init__()
        if not find_spec("timm"):
            raise ModelError(f"{settings.name} needs timm; install raygpr with its [train] extra")
        import timm

        self.network = timm.create_model(
            _NAMES[settings.name],
            pretrained,
            in_chans=settings.in_channels,
            num_classes=settings.n_classes,
        )

    def forward(self, images: Tensor) -> Tensor:
        return self.network(images).float()
