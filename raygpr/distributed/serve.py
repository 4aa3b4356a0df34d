"""The service as a Ray Serve application. `build` is the import path of cluster/serve.yaml."""

import asyncio
import logging
import os
import threading
from typing import Any

from ray import serve
from ray.exceptions import RayError
from threadpoolctl import threadpool_limits

from raygpr.core.errors import ModelError, RaygprError
from raygpr.core.storage import absolute
from raygpr.distributed.session import check_lasting
from raygpr.inventory import InventoryStore
from raygpr.service.app import Routes, create_app
from raygpr.service.config import Config, token_digest
from raygpr.service.inspections import Inspections
from raygpr.service.models import Choice, Copies, copy_models
from raygpr.service.refusal import RefusalError
from raygpr.service.stages import STAGES, Stage

_BATCH = 8
_TRIES, _PATIENCE_S, _POLL_S = 2, 60.0, 10.0
_LOGGING = {"enable_access_log": False}


class _Network:
    def __init__(self, name: str, config: Config, choice: Choice, home: dict[str, str]) -> None:
        os.environ.update(home)
        threadpool_limits(1)
        self._stage = Stage(name, config.runtime, choice.read())

    # A lone request waits for no other. Those that come while a batch runs make the next.
    @serve.batch(max_batch_size=_BATCH, batch_wait_timeout_s=0)
    async def __call__(self, requests: list[tuple[Copies, list[Any]]]) -> list[Any]:
        results = await asyncio.to_thread(self._stage, requests)
        return [(result,) for result in results]  # Serve would raise a bare error


class _Inspector:
    def __init__(self, config: Config, choice: Choice, home: dict[str, str]) -> None:
        os.environ.update(home)
        self._woken = threading.Event()
        threading.Thread(target=self._work, args=(Inspections(config), choice), daemon=True).start()

    async def __call__(self) -> None:
        self._woken.set()

    def _work(self, inspections: Inspections, choice: Choice) -> None:
        while True:
            self._woken.clear()
            try:
                inspections.work(choice)
            except Exception:
                logging.getLogger("ray.serve").exception("Inspections wait for the inventory")
            self._woken.wait(_POLL_S)


class _Ingress:
    def __init__(
        self,
        config: Config,
        choice: Choice,
        home: dict[str, str],
        token: str | None,
        **handles: Any,
    ) -> None:
        os.environ.update(home)
        self._handles = handles
        routes = Routes(config, choice, self._call, handles["inspections"].remote)
        self._app = create_app(routes, token_digest=token, max_requests=config.max_requests)

    def __serve_build_asgi_app__(self) -> Any:
        return self._app

    async def _call(self, stage: str, copies: Copies, items: list[Any]) -> list[Any]:
        """A stage changes nothing, so what a dying replica lost is simply sent again."""
        for _ in range(_TRIES):
            try:
                sent = self._handles[stage].remote((copies, items))
                (results,) = await asyncio.wait_for(sent, _PATIENCE_S)
            except RayError:
                continue
            except TimeoutError:
                break
            if isinstance(results, RaygprError):
                raise ModelError(str(results))
            return results
        raise RefusalError(503, f"the {stage} does not answer; try again shortly")


def prepare(config: Config) -> tuple[Config, Choice]:
    """Check what the operator gave, and make it mean the same on every replica."""
    whole = {
        name: tuple(map(absolute, getattr(config, name)))
        for name in ("models", "roots", "model_roots")
    }
    inventory = InventoryStore(config.inventory)
    check_lasting(inventory.url)
    inventory.create()
    copies = copy_models(inventory, list(config.models), force=config.force_model)
    choice = Choice(inventory.url, copies)
    if not config.force_model:
        choice.check_validation()
    return config.model_copy(update=whole | {"inventory": inventory.url}), choice


def build(args: dict[str, Any]) -> serve.Application:
    return application(*prepare(Config.model_validate(args)), {})


def application(config: Config, choice: Choice, home: dict[str, str]) -> serve.Application:
    """`home` is what `ray_session` yields."""
    shared = config, choice, home
    on_cores = {"num_cpus": config.cores_each}
    scaling = {
        "min_replicas": 1,
        "max_replicas": config.max_replicas,
        "target_ongoing_requests": 2,
        "metrics_interval_s": 1,
        "look_back_period_s": 4,
        "upscale_delay_s": 2,
        "downscale_delay_s": config.scale_down_s,
    }

    def deployed(part: type, name: str, **options: Any) -> Any:
        options.setdefault("ray_actor_options", on_cores)
        return serve.deployment(part, name=name, logging_config=_LOGGING, **options)

    handles = {
        name: deployed(
            _Network,
            name,
            autoscaling_config=scaling,
            max_ongoing_requests=2 * _BATCH,
            ray_actor_options=on_cores | {"num_gpus": config.gpu_share},
        ).bind(name, *shared)
        for name in STAGES
    }
    inspections = deployed(_Inspector, "inspections").bind(*shared)
    # The ingress refuses in JSON long before Serve's own limits would.
    ingress = deployed(
        serve.ingress()(_Ingress), "ingress", max_ongoing_requests=1000, max_queued_requests=1000
    )
    return ingress.bind(*shared, token_digest(), inspections=inspections, **handles)


def start(config: Config, choice: Choice, home: dict[str, str], host: str, port: int) -> None:
    """Returns once it answers."""
    quiet = _LOGGING | {"log_level": "ERROR"}
    logging.getLogger("ray.serve").addFilter(lambda record: record.levelno >= logging.WARNING)
    serve.start("HeadOnly", {"host": host, "port": port}, logging_config=quiet)
    serve.run(application(config, choice, home), name="raygpr", logging_config=quiet)


def stop() -> None:
    serve.delete("raygpr")
