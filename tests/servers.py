"""Real servers on loopback, for tests and benchmarks: S3, a faulty link to it, and a Ray head."""

import os
import random
import secrets
import shlex
import shutil
import socket
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import s3fs

ROOT = Path(__file__).parents[1]
HAS_MINIO = bool(shutil.which("minio"))
_SLOW_DOWN = b"<Error><Code>SlowDown</Code><Message>Reduce your request rate.</Message></Error>"


def wait_for(condition, every_s=0.1):
    deadline = time.monotonic() + 180
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(every_s)
    return value


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def descendants(pid, marker=""):
    """The processes under this one whose command holds `marker`."""
    found = []
    with suppress(psutil.NoSuchProcess):
        for child in psutil.Process(pid).children(recursive=True):
            with suppress(psutil.Error):
                found += [child] * (marker in " ".join(child.cmdline()))
    return found


def kill(processes):
    for process in processes:
        with suppress(psutil.Error):
            process.kill()


class Store:
    """MinIO if it is on the PATH, and else moto, which checks no credentials."""

    def __init__(self, folder):
        self.port, self._folder, self._names = free_port(), folder, iter(range(10**6))
        self.environment = {
            "AWS_ENDPOINT_URL": f"http://127.0.0.1:{self.port}",
            "AWS_ACCESS_KEY_ID": "testkey",
            "AWS_SECRET_ACCESS_KEY": "testsecret",
            "AWS_DEFAULT_REGION": "us-east-1",
            "AWS_EC2_METADATA_DISABLED": "true",
        }
        self.files = s3fs.S3FileSystem(
            endpoint_url=self.environment["AWS_ENDPOINT_URL"],
            key="testkey",
            secret="testsecret",
            client_kwargs={"region_name": "us-east-1"},
            use_listings_cache=False,
            skip_instance_cache=True,
        )

    def __enter__(self):
        settings = {"MINIO_ROOT_USER": "testkey", "MINIO_ROOT_PASSWORD": "testsecret"}
        settings |= {"MINIO_UPDATE": "off", "MINIO_BROWSER": "off"}
        command = (
            ["minio", "server", self._folder, "--quiet", "--address", f"127.0.0.1:{self.port}"]
            if HAS_MINIO
            else [sys.executable, "-m", "moto.server", "-H", "127.0.0.1", "-p", str(self.port)]
        )
        self._process = subprocess.Popen(
            command, env=os.environ | settings, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        wait_for(lambda: listens(self.port))
        return self

    def __exit__(self, *error):
        self._process.kill()
        self._process.wait()

    def bucket(self):
        name = f"roads-{next(self._names)}"
        self.files.call_s3("create_bucket", Bucket=name)
        return f"s3://{name}"


class Link:
    """Passes requests to a store and counts them. It can delay, throttle, drop or refuse them."""

    def __init__(self, store, *, delay_s=0.0, fault_share=0.0):
        self.delay_s, self.fault_share, self.is_down = delay_s, fault_share, False
        self.requests, self.n_bytes_read, self.n_faults = [], 0, 0
        self._port, self._rng = store.port, random.Random(0)
        self._server = socket.create_server(("127.0.0.1", 0))
        address = "http://{}:{}".format(*self._server.getsockname())
        self.environment = store.environment | {"AWS_ENDPOINT_URL": address}

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *error):
        self._server.shutdown(socket.SHUT_RDWR)
        self._server.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                threading.Thread(
                    target=self._ask, args=self._server.accept()[:1], daemon=True
                ).start()

    def _ask(self, client):
        with (
            suppress(OSError),
            client,
            socket.create_connection(("127.0.0.1", self._port)) as store,
        ):
            for end in (client, store):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            cut = threading.Event()
            threading.Thread(target=self._answer, args=(store, client, cut), daemon=True).start()
            while (data := client.recv(2**20)) and not self.is_down:
                if data.startswith((b"GET /", b"HEAD /", b"PUT /")):
                    self.requests.append(data.partition(b" HTTP")[0].decode())
                    time.sleep(self.delay_s)
                    if (draw := self._rng.random()) < self.fault_share:
                        self.n_faults += 1
                        if draw < self.fault_share / 2:
                            return self._throttle(client)
                        cut.set()
                store.sendall(data)
            store.shutdown(socket.SHUT_RDWR)
        return None

    def _throttle(self, client):
        head = f"HTTP/1.1 503 Slow Down\r\nConnection: close\r\nContent-Length: {len(_SLOW_DOWN)}"
        client.sendall(f"{head}\r\n\r\n".encode() + _SLOW_DOWN)

    def _answer(self, store, client, cut):
        with suppress(OSError):
            while (data := store.recv(2**20)) and not self.is_down:
                self.n_bytes_read += len(data)
                client.sendall(data[: len(data) // 2] if cut.is_set() else data)
                if cut.is_set():
                    break
        with suppress(OSError):
            client.shutdown(socket.SHUT_RDWR)


class Head:
    def __init__(self, home, options, environment):
        self.home, port = Path(home), free_port()
        self.environment = os.environ | {
            "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
            "HOME": home,
            "RAY_TMPDIR": home,
            "RAY_AUTH_TOKEN": secrets.token_hex(32),
            # These two are for its clients.
            "RAY_USAGE_STATS_ENABLED": "0",
            "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
            "CUDA_VISIBLE_DEVICES": "",
            **environment,
        }
        self.process = self.start(
            # The other test process may hold the agent's usual port.
            f"cluster/local.sh {options} --dashboard-agent-listen-port {free_port()} "
            f"--port {free_port()} --dashboard-port {port} --object-store-memory {2**30}"
        )
        self.environment["RAY_API_SERVER_ADDRESS"] = f"http://127.0.0.1:{port}"

    def start(self, command):
        log = tempfile.TemporaryFile("w+")  # noqa: SIM115
        process = subprocess.Popen(
            shlex.split(command), cwd=ROOT, env=self.environment, stdout=log, stderr=log
        )
        process.log = log
        return process

    def ended(self, process):
        code = process.wait(400)
        with process.log as log:
            log.seek(0)
            return code, log.read()

    def run(self, command):
        return self.ended(self.start(command))

    def own(self, marker):
        """This head's processes whose command holds `marker`."""
        return descendants(self.process.pid, marker)


@contextmanager
def head_node(options="--num-cpus 2", **environment):
    with tempfile.TemporaryDirectory(dir="/tmp", ignore_cleanup_errors=True) as home:
        node = Head(home, options, environment)
        try:
            wait_for(lambda: node.run("ray job list")[0] == 0)
            yield node
        finally:
            # Asked to stop, the node would drain for half a minute.
            kill([node.process, *node.own("")])
            node.ended(node.process)


class Service:
    """`raygpr serve`, in a folder of its own."""

    def __init__(self, folder, *flags, environment=None):
        self.url, self._folder = f"http://127.0.0.1:{free_port()}", folder
        port = self.url.rpartition(":")[2]
        self._command = [sys.executable, "-m", "raygpr", "serve", "--port", port, *map(str, flags)]
        self._environment = os.environ | (environment or {})

    def __enter__(self):
        self.process = subprocess.Popen(
            self._command,
            cwd=self._folder,
            env=self._environment,
            stdout=subprocess.PIPE,
            text=True,
        )
        assert any(line.startswith("Serving on") for line in self.process.stdout)
        threading.Thread(target=list, args=(self.process.stdout,), daemon=True).start()
        return self

    def __exit__(self, *error):
        started = descendants(self.process.pid)
        self.process.terminate()
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(30)
        kill([self.process, *started])

    def replicas(self, name):
        return descendants(self.process.pid, f"ServeReplica:raygpr:{name}")
