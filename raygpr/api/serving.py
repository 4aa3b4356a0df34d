"""Run the HTTP service."""

import os
import signal
import socket
import threading
from collections.abc import Callable
from contextlib import suppress

from raygpr.core.errors import RaygprError
from raygpr.distributed import serve as deployments
from raygpr.distributed.session import has_cluster, ray_session
from raygpr.service.config import TOKEN_VARIABLE, Config, token_digest
from raygpr.service.guard import is_loopback

# Each thread that a request crosses in a replica adds to its wait. The Dockerfile sets these too.
_FEWER_THREADS = {
    "RAY_SERVE_RUN_USER_CODE_IN_SEPARATE_THREAD": "0",
    "RAY_SERVE_RUN_ROUTER_IN_SEPARATE_LOOP": "0",
}


def serve(config: Config, host: str, port: int, ready: Callable[[Config], None]) -> None:
    """Until Ctrl-C or SIGTERM."""
    if not token_digest() and not is_loopback(host):
        raise RaygprError(f"{host} is open to other machines; set {TOKEN_VARIABLE} to a secret")
    os.environ.update(_FEWER_THREADS | os.environ)
    is_shared = has_cluster()
    if not is_shared:
        _check_free(host, port)
    config, choice = deployments.prepare(config)
    with suppress(KeyboardInterrupt), ray_session() as home:
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        try:
            deployments.start(config, choice, home, host, port)
            ready(config)
            threading.Event().wait()
        except RuntimeError as error:
            cause = str(error).strip().splitlines()[-1][:300]
            raise RaygprError(f"the service did not start ({cause}); mend that") from error
        finally:
            if is_shared:
                deployments.stop()


def _check_free(host: str, port: int) -> None:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, port), family=family).close()
    except OSError as error:
        raise RaygprError(
            f"{host}:{port}: {error.strerror}; give another --host or --port"
        ) from error
