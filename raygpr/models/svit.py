"""SViT: a small vision transformer that names what a box holds."""

from dataclasses import dataclass
from itertools import pairwise

import torch
from torch import Tensor, nn
from torch.nn import functional

from raygpr.core.kinds import KINDS
from raygpr.models.blocks import cbs
from raygpr.processing.views import N_CONTEXT, N_VIEWS, VIEW_SIZE


@dataclass(frozen=True)
class SViTSettings:
    n_classes: int
    image_size: int
    patch_size: int
    width: int
    mlp_width: int
    n_layers: int
    n_heads: int
    dropout: float
    # Each view is a grey image with its own patch embedding.
    n_views: int = 1
    # Numbers about the box that are added to the class token.
    n_context: int = 0
    # Convolutions that each halve the image before it is cut into patches. With them the channels
    # are one image, and the tokens are averaged: a few hundred images are too few for attention
    # to learn what is near what.
    stem: tuple[int, ...] = ()


PRESETS = {
    "paper": SViTSettings(5, 224, 16, 256, 1024, 9, 4, 0.1),
    "compact": SViTSettings(len(KINDS) + 1, VIEW_SIZE, 8, 128, 256, 4, 4, 0.0, N_VIEWS, N_CONTEXT),
    "image": SViTSettings(2, 128, 16, 96, 192, 2, 3, 0.0, stem=(16, 32, 64, 96)),
}
PAPER_LAYERS = (3, 6, 9, 12, 15)


class Encoder(nn.Module):
    def __init__(self, settings: SViTSettings) -> None:
        super().__init__()
        width, self.n_heads = settings.width, settings.n_heads
        self.query_key_value = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, 3 * width))
        self.project = nn.Sequential(nn.Linear(width, width), nn.Dropout(settings.dropout))
        self.mlp = nn.Sequential(
            nn.LayerNorm(width),
            nn.Linear(width, settings.mlp_width),
            nn.GELU(),
            nn.Dropout(settings.dropout),
            nn.Linear(settings.mlp_width, width),
            nn.Dropout(settings.dropout),
        )

    def forward(self, tokens: Tensor) -> Tensor:
        parts = (
            self.query_key_value(tokens).unflatten(2, (3, self.n_heads, -1)).permute(2, 0, 3, 1, 4)
        )
        attended = functional.scaled_dot_product_attention(parts[0], parts[1], parts[2])
        tokens = tokens + self.project(attended.transpose(1, 2).flatten(2))
        return tokens + self.mlp(tokens)


def _embedding(settings: SViTSettings) -> nn.Module:
    patch = settings.patch_size // 2 ** len(settings.stem)
    if not settings.stem:
        return nn.Conv2d(1, settings.width, patch, patch)
    halvings = (cbs(*pair, 3, (2, 2)) for pair in pairwise((settings.n_views, *settings.stem)))
    return nn.Sequential(*halvings, nn.Conv2d(settings.stem[-1], settings.width, patch, patch))


class SViT(nn.Module):
    """Maps views (batch, view, row, column), and context if it takes any, to class logits."""

    def __init__(self, settings: SViTSettings) -> None:
        super().__init__()
        self.settings = settings
        width, patch = settings.width, settings.patch_size
        n_images = 1 if settings.stem else settings.n_views
        n_patches = n_images * (settings.image_size // patch) ** 2
        self.embed = nn.ModuleList(_embedding(settings) for _ in range(n_images))
        self.class_token = nn.Parameter(torch.zeros(1, 1, width))
        self.positions = nn.Parameter(0.2 * torch.randn(1, 1 + n_patches, width))
        self.context = nn.Linear(settings.n_context, width) if settings.n_context else None
        self.encoders = nn.Sequential(*(Encoder(settings) for _ in range(settings.n_layers)))
        self.head = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, settings.n_classes))

    def forward(self, views: Tensor, context: Tensor | None = None) -> Tensor:
        images = [views] if self.settings.stem else views.split(1, dim=1)
        patches = [
            embed(image).flatten(2).transpose(1, 2)
            for embed, image in zip(self.embed, images, strict=True)
        ]
        first = self.class_token.expand(views.shape[0], -1, -1)
        if self.context is not None:
            first = first + self.context(context)[:, None]
        tokens = self.encoders(torch.cat([first, *patches], dim=1) + self.positions)
        return self.head(tokens.mean(dim=1) if self.settings.stem else tokens[:, 0]).float()
