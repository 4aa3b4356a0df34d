"""`raygpr serve`."""

from typing import Annotated

import typer

from raygpr.cli.options import ModelFolders, RuntimeChoice, RuntimeName


def serve(
    model: ModelFolders = None,
    port: Annotated[int, typer.Option(min=1, max=65535)] = 8000,
    host: Annotated[
        str, typer.Option(help="Any but loopback needs a token in RAYGPR_TOKEN.")
    ] = "127.0.0.1",
    inventory: Annotated[
        str, typer.Option(help="Where inspections are stored, and findings are read.")
    ] = "raygpr-inventory",
    root: Annotated[
        list[str] | None, typer.Option(help="A folder or prefix whose surveys clients may name.")
    ] = None,
    model_root: Annotated[
        list[str] | None, typer.Option(help="A folder or prefix of models to switch between.")
    ] = None,
    force_model: Annotated[
        bool, typer.Option("--force-model", help="Also serve models that failed validation.")
    ] = False,
    runtime: RuntimeChoice = RuntimeName.auto,
    max_requests: Annotated[
        int, typer.Option(min=1, max=900, help="Taken at a time. Further ones get 503.")
    ] = 32,
    max_replicas: Annotated[int, typer.Option(min=1, help="Of each network.")] = 2,
    gpu_share: Annotated[
        float, typer.Option(min=0, max=1, help="The part of a GPU that each replica takes.")
    ] = 0.0,
    scale_down_s: Annotated[
        float, typer.Option(min=1, max=86_400, help="How long a spare replica stays.")
    ] = 120.0,
) -> None:
    """Answer over HTTP: slices, traces, inspections of surveys, and the inventory's findings."""
    from raygpr.api import serving
    from raygpr.cli.console import say
    from raygpr.service.config import Config

    config = Config(
        inventory=inventory,
        models=tuple(model or ()),
        roots=tuple(root or ()),
        model_roots=tuple(model_root or ()),
        force_model=force_model,
        runtime=runtime.value,
        max_requests=max_requests,
        max_replicas=max_replicas,
        cores_each=0,
        gpu_share=gpu_share,
        scale_down_s=scale_down_s,
    )

    def ready(config: Config) -> None:
        say(f"Serving on http://{host}:{port} (/docs describes it), with {config.inventory}")

    serving.serve(config, host, port, ready)
