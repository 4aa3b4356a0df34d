"""`raygpr serve` under load on loopback: latency, throughput, and ten times its capacity."""

import asyncio
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

import aiohttp
import numpy as np
from PIL import Image
from recordings import export_slices
from runs import header, row
from servers import Service, descendants
from threadpoolctl import threadpool_limits

import raygpr
from raygpr.core.file import HeldFile
from raygpr.pipeline.local import usable_cores
from raygpr.pipeline.loose import name_image, spot_image
from raygpr.pipeline.window import Inspector
from raygpr.simulate import Road
from raygpr.simulate.suites import standard_scene
from raygpr.stages import Models

BATCH, ROUNDS, ROUND_S, OVERLOAD_S = 64, 3, 8, 60


async def post(session: aiohttp.ClientSession, images: list[bytes]) -> int:
    body = aiohttp.FormData()
    for image in images:
        body.add_field("files", image, filename="slice.png")
    async with session.post("/v1/slices", data=body if len(images) > 1 else images[0]) as answer:
        await answer.read()
        return answer.status


async def steady(url: str, images: list[bytes], n_each: int, n_clients: int) -> tuple[float, list]:
    """Images a second, and each request's milliseconds."""
    waits_ms, started_s = [], time.perf_counter()

    async def client(session: aiohttp.ClientSession) -> None:
        while (sent_s := time.perf_counter()) < started_s + ROUND_S:
            first = len(waits_ms) * n_each
            status = await post(session, [images[(first + k) % len(images)] for k in range(n_each)])
            assert status == 200
            waits_ms.append(1000 * (time.perf_counter() - sent_s))

    async with aiohttp.ClientSession(url) as session:
        await asyncio.gather(*(client(session) for _ in range(n_clients)))
    return n_each * len(waits_ms) / (time.perf_counter() - started_s), waits_ms


def in_process(inspector: Inspector, images: list[bytes]) -> float:
    def see(image: bytes) -> None:
        name_image(inspector, spot_image(inspector, HeldFile.of("a", image), raygpr.Site()))

    started_s = time.perf_counter()
    with threadpool_limits(1), ThreadPoolExecutor(usable_cores()) as pool:
        list(pool.map(see, images * 2))
    return 2 * len(images) / (time.perf_counter() - started_s)


async def overload(service: Service, images: list[bytes], rate: float) -> None:
    """Requests leave on the clock, whether or not the earlier ones were answered."""
    header("Overload, s", "Sent", "Answers", "Resident memory, MB")
    statuses, sent, started_s = Counter(), [], time.perf_counter()

    async def ask(session: aiohttp.ClientSession, image: bytes) -> None:
        try:
            status = await post(session, [image])
        except (aiohttp.ClientError, TimeoutError) as error:
            status = type(error).__name__
        statuses[status] += 1

    async with aiohttp.ClientSession(
        service.url, connector=aiohttp.TCPConnector(limit=900)
    ) as link:
        for until_s in range(OVERLOAD_S // 4, OVERLOAD_S + 1, OVERLOAD_S // 4):
            while (now_s := time.perf_counter() - started_s) < until_s:
                while len(sent) < rate * now_s:
                    sent.append(asyncio.create_task(ask(link, images[len(sent) % len(images)])))
                await asyncio.sleep(0.01)
            n_bytes = sum(one.memory_info().rss for one in descendants(service.process.pid))
            row(until_s, len(sent), dict(statuses), round(n_bytes / 1e6))
        await asyncio.gather(*sent)
    row(f"{time.perf_counter() - started_s:.0f}", len(sent), dict(statuses), "")


def main() -> None:
    with tempfile.TemporaryDirectory() as work, Service(work) as service:
        paths = sorted(export_slices(Road(standard_scene(120)).survey(), Path(work)).glob("*.png"))
        sets = {"60 m, 1200 x 12": [path.read_bytes() for path in paths]}
        for path in paths:
            Image.open(path).crop((0, 0, 400, 12)).resize((416, 416)).save(path)
        sets["20 m, 416 x 416"] = [path.read_bytes() for path in paths]
        inspector = Inspector(Models.load(), raygpr.Settings())
        header(
            "Simulated slices",
            "One at a time: median and p95, ms",
            "In batches, a second",
            "In process",
            "Share",
        )
        for name, images in sets.items():
            for _ in range(2):  # the replicas grow, and compile their networks
                asyncio.run(steady(service.url, images, BATCH, 4))
            in_process(inspector, images[:16])
            rates = [
                (
                    asyncio.run(steady(service.url, images, BATCH, 4))[0],
                    in_process(inspector, images),
                )
                for _ in range(ROUNDS)
            ]
            served, direct = np.median(rates, axis=0)
            waits_ms = np.percentile(asyncio.run(steady(service.url, images, 1, 1))[1], [50, 95])
            shown = "{:.0f} and {:.0f}".format(*waits_ms)
            row(name, shown, f"{served:.0f}", f"{direct:.0f}", f"{100 * served / direct:.0f} %")
        images = sets["60 m, 1200 x 12"]
        capacity, _ = asyncio.run(steady(service.url, images, 1, 16))
        print(f"\nCapacity: {capacity:.0f} requests of one 60 m slice a second")
        asyncio.run(overload(service, images, 10 * capacity))


if __name__ == "__main__":
    main()
