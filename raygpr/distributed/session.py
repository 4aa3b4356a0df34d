"""Join the Ray cluster that the user has, or start one that stays on this machine."""

import logging
import os
import secrets
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from raygpr.core.errors import RaygprError
from raygpr.pipeline.local import usable_cores

_PRIVATE = {
    "RAY_USAGE_STATS_ENABLED": "0",
    "RAY_USAGE_STATS_REPORT_URL": "http://127.0.0.1:9/",
    # Whatever its name says, this binds every port to loopback on Linux too.
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
    "RAY_GRAFANA_HOST": "DISABLED",
    "OPENVINO_TELEMETRY_OPTOUT": "1",
}
# Ray's sockets go under the temporary folder, and a socket's path has at most 103 characters.
_LONGEST_TEMP = 20
_QUIET: dict[str, Any] = {"logging_level": logging.ERROR, "log_to_driver": False}
# Windows and their results are small, so Ray's default of a third of the memory would be wasted.
_OBJECT_STORE_BYTES = 256 * 2**20


def cluster_address() -> str | None:
    address = os.environ.get("RAY_ADDRESS")
    return None if address == "local" else address or None


def has_cluster() -> bool:
    """Whether the user has named a cluster, or this program is already connected to one."""
    return bool(cluster_address()) or ("ray" in sys.modules and sys.modules["ray"].is_initialized())


def check_lasting(url: str) -> None:
    """A job that was submitted with --working-dir runs in a copy, which Ray later deletes."""
    if "/runtime_resources/working_dir_files/" in url:
        raise RaygprError(
            f"{url}: it is inside the job's temporary copy, and would be lost; "
            "give an absolute path or an s3:// URL as --out"
        )


@contextmanager
def _environment(values: dict[str, str]) -> Iterator[None]:
    """Touches only these names. `patch.dict` would empty the environment under Ray's threads."""
    before = {name: os.environ.get(name) for name in values}
    os.environ.update(values)
    try:
        yield
    finally:
        for name, value in before.items():
            if value is None:
                os.environ.pop(name, None)
            else:
                os.environ[name] = value


@contextmanager
def ray_session(object_store_bytes: int = _OBJECT_STORE_BYTES) -> Iterator[dict[str, str]]:
    """Connect for the length of the block. Yields what workers must put in their environment."""
    import ray

    if ray.is_initialized():
        yield {}
        return
    address = cluster_address()
    with ExitStack() as stack:
        try:
            if address:
                stack.callback(ray.shutdown)
                ray.init(address=address, **_QUIET)
            else:
                _embed(stack, object_store_bytes)
        except Exception as error:
            cause = " ".join(str(error).split())[:300]
            where = f"no Ray answers at RAY_ADDRESS={address}" if address else "Ray did not start"
            raise RaygprError(f"{where} ({cause}); mend that, or use --engine local") from error
        # Workers need the real home back, for the credentials in it.
        yield {} if address else {"HOME": str(Path.home())}


def _embed(stack: ExitStack, object_store_bytes: int) -> None:
    """Start a Ray that listens on loopback and calls no one. `stack` stops it."""
    from unittest.mock import patch

    import ray
    from ray._private import ray_constants
    from ray._private.utils import get_num_cpus
    from ray._raylet import AuthenticationTokenLoader  # type: ignore[attr-defined]

    forget_token = AuthenticationTokenLoader.instance().reset_cache
    forget_token()
    stack.callback(forget_token)
    stack.enter_context(_environment(_PRIVATE | {"RAY_AUTH_TOKEN": secrets.token_hex(32)}))
    # This process read the setting when it imported Ray.
    stack.enter_context(patch.object(ray_constants, "ENABLE_RAY_CLUSTER", False))
    parent = "/tmp" if os.name == "posix" and len(tempfile.gettempdir()) > _LONGEST_TEMP else None
    home = stack.enter_context(
        tempfile.TemporaryDirectory(prefix="raygpr", dir=parent, ignore_cleanup_errors=True)
    )
    # Unless this file is in its home, Ray probes the clouds' metadata services.
    Path(home, "ray_bootstrap_config.yaml").write_text("{}")
    stack.callback(ray.shutdown)
    with _environment({"HOME": home}):
        ray.init(
            address="local",
            include_dashboard=False,
            object_store_memory=object_store_bytes,
            num_cpus=min(usable_cores(), int(get_num_cpus())),
            _node_ip_address="127.0.0.1",
            _temp_dir=home,
            **_QUIET,
        )
