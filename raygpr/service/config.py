"""What the operator sets, and the limits on what clients may ask."""

import hashlib
import os

from pydantic import BaseModel, ConfigDict, Field

from raygpr.core.errors import RaygprError
from raygpr.runtimes import Runtime

TOKEN_VARIABLE = "RAYGPR_TOKEN"
_LEAST_TOKEN_LETTERS = 16
MAX_JSON_BYTES, MAX_SLICES_BYTES, MAX_UPLOAD_BYTES = 8 * 2**20, 32 * 2**20, 512 * 2**20
MAX_IMAGES, MAX_UPLOADED_FILES = 256, 10_000
MAX_PIXELS, MAX_SIDE_PX, MAX_REQUEST_PIXELS = 16_000_000, 20_000, 256_000_000
MAX_UPLOADS_AT_ONCE, MAX_WAITING_INSPECTIONS = 2, 100
# A body that stalls for this long, or that keeps below this rate, gets 408.
BODY_TIMEOUT_S, MIN_BODY_BYTES_PER_S = 30.0, 8192


class Config(BaseModel):
    """The flags of `raygpr serve`, and the `args` of cluster/serve.yaml."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    inventory: str = "raygpr-inventory"
    models: tuple[str, ...] = ()
    # Under these lie the surveys that clients may name, and the models that they may switch to.
    roots: tuple[str, ...] = ()
    model_roots: tuple[str, ...] = ()
    # Use models that failed validation, at the start and in a switch.
    force_model: bool = False
    runtime: Runtime = "auto"
    # Requests that one ingress takes at a time. Further ones get 503.
    max_requests: int = Field(32, ge=1, le=900)
    # Of each network.
    max_replicas: int = Field(2, ge=1)
    cores_each: float = Field(0.125, ge=0)
    gpu_share: float = Field(0.0, ge=0, le=1)
    scale_down_s: float = Field(120.0, ge=1)


def digest_of(token: bytes) -> str:
    return hashlib.sha256(token).hexdigest()


def token_digest() -> str | None:
    """Only this travels to the replicas."""
    token = os.environ.get(TOKEN_VARIABLE, "").strip()
    if 0 < len(token) < _LEAST_TOKEN_LETTERS:
        raise RaygprError(
            f"{TOKEN_VARIABLE} could be guessed; give it {_LEAST_TOKEN_LETTERS} letters or more"
        )
    return digest_of(token.encode()) if token else None
