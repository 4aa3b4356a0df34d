"""What each worker takes. Ray would wait for ever for what a cluster cannot give."""

import math
import time
from dataclasses import dataclass
from typing import Any

from raygpr.core.errors import RaygprError, TrainingError
from raygpr.runtimes import Runtime

# Small networks gain little from more threads than this.
_MOST_CORES_A_WORKER = 8
_ACTOR_BYTES = 1.5 * 2**30
# Scoring filters on the processor, so several actors share a GPU.
_ACTORS_A_GPU = 4


@dataclass(frozen=True)
class Workers:
    n_workers: int
    n_cores_each: int
    on_gpus: bool

    @property
    def bundle(self) -> dict[str, float]:
        return {"CPU": self.n_cores_each} | ({"GPU": 1} if self.on_gpus else {})


def size_workers(
    nodes: list[dict[str, float]], most: dict[str, float], n_workers: int | None, n_gpus: int | None
) -> Workers:
    """`nodes` are those that run now, and `most` is what the cluster can grow to in all."""
    if n_gpus is None:
        n_running = int(sum(node.get("GPU", 0) for node in nodes))
        n_gpus = (n_workers or n_running) if n_running else 0
    if n_gpus and n_workers not in (None, n_gpus):
        raise TrainingError(f"each worker takes one GPU; give --gpus {n_gpus} without --workers")
    n_workers = n_gpus or n_workers or 1
    for name, wanted, noun in (("GPU", n_gpus, "GPUs"), ("CPU", n_workers, "cores")):
        if wanted > most.get(name, 0):
            raise TrainingError(
                f"the run needs {wanted} {noun}, and the cluster can give {most.get(name, 0):g}; "
                f"ask for fewer with --{'gpus' if name == 'GPU' else 'workers'}, or add nodes"
            )

    def n_placed(n_cores: int) -> float:
        return sum(
            min(node.get("CPU", 0) // n_cores, node.get("GPU", 0) if n_gpus else n_workers)
            for node in nodes
        )

    fitting = (n for n in range(_MOST_CORES_A_WORKER, 0, -1) if n_placed(n) >= n_workers)
    return Workers(n_workers, next(fitting, 1), bool(n_gpus))


def cluster_workers(n_workers: int | None, n_gpus: int | None) -> Workers:
    return size_workers(_nodes(), _most_resources(), n_workers, n_gpus)


def await_workers(workers: Workers, wait_s: float) -> None:
    if not _arrive([workers.bundle] * workers.n_workers, wait_s):
        raise TrainingError(
            f"the cluster did not give {workers.n_workers} x {workers.bundle} within "
            f"{wait_s:g} s, as it is busy or cannot start nodes; try later, ask for fewer, "
            "or raise --wait-s"
        )


@dataclass(frozen=True)
class Pool:
    """How many scoring actors fit on the nodes that run now, and what each takes."""

    n_actors: int
    n_cores_each: int = 1
    gpu_share: float = 0.0
    can_grow: bool = False


def size_pool(nodes: list[dict[str, float]], gpu_share: float, *, can_grow: bool = False) -> Pool:
    """The dataset has no tasks before or after its pool, so the actors may take every core.

    An actor takes more than one core where memory is short. It cannot ask for the memory itself,
    since an autoscaler need not know how much its nodes have.
    """
    nodes = [one for one in nodes if one.get("CPU") and (one.get("GPU") or not gpu_share)]
    cores_each = max(math.ceil(one["CPU"] * _ACTOR_BYTES / one.get("memory", 1)) for one in nodes)
    cores_each = max(1, min(cores_each, *(int(one["CPU"]) for one in nodes)))
    n_actors = sum(
        min(one["CPU"] // cores_each, one["GPU"] / gpu_share if gpu_share else math.inf)
        for one in nodes
    )
    return Pool(max(int(n_actors), 1), cores_each, gpu_share, can_grow)


def scoring_pool(runtime: Runtime, wait_s: float) -> Pool:
    """On GPUs if the cluster has or can start one. Spot ones that do not come give way to cores."""
    most, on_gpus = _most_resources(), 1 / _ACTORS_A_GPU
    for gpu_share in {"cuda": [on_gpus], "auto": [on_gpus, 0]}.get(runtime, [0]):
        bundle = {"CPU": 1.0} | ({"GPU": gpu_share} if gpu_share else {})
        if all(most.get(name) for name in bundle) and _arrive([bundle], wait_s):
            return size_pool(_nodes(), gpu_share, can_grow=most["CPU"] == math.inf)
    raise RaygprError(
        f"the cluster gives no {'GPU' if runtime == 'cuda' else 'worker'}, as it has none, cannot "
        f"start one, or was busy for {wait_s:g} s; add a node, or raise --wait-s"
    )


def _nodes() -> list[dict[str, float]]:
    import ray

    return [node["Resources"] for node in ray.nodes() if node["Alive"]]


def _status() -> Any:
    """Ray's public view of this leaves out what the autoscaler has refused."""
    from ray.autoscaler.v2.sdk import GetClusterStatusReply
    from ray.experimental.internal_kv import internal_kv_get_gcs_client

    return GetClusterStatusReply.FromString(internal_kv_get_gcs_client().get_cluster_status(30))


def _most_resources() -> dict[str, float]:
    """An autoscaler does not publish its limits, so it must be asked by trying.

    It gives each of its nodes, and the head, an instance id.
    """
    import ray

    if any(node.instance_id for node in _status().cluster_resource_state.node_states):
        return {"CPU": math.inf, "GPU": math.inf}
    return ray.cluster_resources()


def _arrive(bundles: list[dict[str, float]], wait_s: float) -> bool:
    """Asking for them makes an autoscaler start their nodes, or say that it never can."""
    from ray.util.placement_group import placement_group, remove_placement_group

    group, deadline_s = placement_group(bundles), time.monotonic() + wait_s
    try:
        while not group.wait(1):
            refused = _status().autoscaling_state.infeasible_gang_resource_requests
            is_refused = any(group.id.hex() in one.details for one in refused)
            if is_refused or time.monotonic() > deadline_s:
                return False
        return True
    finally:
        remove_placement_group(group)
