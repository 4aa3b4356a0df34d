"""What a run keeps in OUT/run, on a disk or in a bucket: its configuration, state and logs."""

import io
import json
import struct
import time
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel
from safetensors import SafetensorError
from safetensors.torch import load, save
from tensorboardX.proto.event_pb2 import Event
from tensorboardX.proto.summary_pb2 import Summary
from tensorboardX.record_writer import masked_crc32c
from torch import Tensor

from raygpr.bundle import MANIFEST
from raygpr.core.errors import TrainingError
from raygpr.core.storage import exists, locate, read_bytes, storage_errors, write_bytes

_CONFIGURATION, _CHECKPOINT, _STATUS = "configuration.json", "checkpoint.safetensors", "status.json"


class Round(BaseModel):
    """One validation."""

    step: int
    n_steps: int
    train_loss: float | None
    val_loss: float
    # ap50 or accuracy, and the other figures.
    val: dict[str, float]
    learning_rate: float
    seconds: float
    kept: bool


class Status(BaseModel):
    rounds: list[Round] = []
    finished: bool = False
    # Why the run cannot go on.
    fault: str | None = None


@dataclass(frozen=True)
class RunFolder:
    out: str

    def begin(self, configuration: dict[str, Any], *, restart: bool) -> None:
        """Resume only the same run, and replace a model only if asked to."""
        configuration = json.loads(json.dumps(configuration))
        if not restart and self.has(_CONFIGURATION):
            before = self._parsed(_CONFIGURATION, json.loads)
            changed = [name for name in configuration if before.get(name) != configuration[name]]
            if changed:
                raise TrainingError(
                    f"{self.out}: it holds a run with other {', '.join(changed)}; give another "
                    "--out, or --restart to replace it"
                )
            self.save_status(self.status().model_copy(update={"fault": None}))
            return
        with storage_errors(self.out, TrainingError):
            if not restart and exists(f"{self.out}/{MANIFEST}"):
                raise TrainingError(
                    f"{self.out}: it already holds a model; give another --out, "
                    "or --restart to replace it"
                )
            filesystem, path = locate(f"{self.out}/run")
            for name in filter(self.has, (_CHECKPOINT, _STATUS, "tensorboard")):
                filesystem.rm(f"{path}/{name}", recursive=True)
        self._write(_CONFIGURATION, json.dumps(configuration, indent=2).encode())

    @property
    def is_begun(self) -> bool:
        return self.has(_CONFIGURATION)

    def has(self, name: str) -> bool:
        with storage_errors(self.out, TrainingError):
            return exists(f"{self.out}/run/{name}")

    def status(self) -> Status:
        return self._parsed(_STATUS, Status.model_validate_json) if self.has(_STATUS) else Status()

    def save_status(self, status: Status) -> None:
        self._write(_STATUS, status.model_dump_json().encode())

    def checkpoint(self) -> tuple[dict[str, Tensor], Status] | None:
        def parse(content: bytes) -> tuple[dict[str, Tensor], Status]:
            (n_header,) = struct.unpack_from("<Q", content)
            written = json.loads(content[8 : 8 + n_header])["__metadata__"]["status"]
            return load(content), Status.model_validate_json(written)

        return self._parsed(_CHECKPOINT, parse) if self.has(_CHECKPOINT) else None

    def save_round(self, tensors: dict[str, Tensor], status: Status) -> None:
        """The checkpoint is one file, so a kill at any moment leaves a whole one."""
        self._log(status.rounds[-1])
        flat = {name: one.detach().cpu().contiguous() for name, one in tensors.items()}
        self._write(_CHECKPOINT, save(flat, {"status": status.model_dump_json()}))
        self.save_status(status)

    def _log(self, done: Round) -> None:
        """One TensorBoard file a round, since a bucket cannot append."""
        scalars = {"loss/train": done.train_loss, "loss/val": done.val_loss}
        scalars |= {f"val/{name}": value for name, value in done.val.items()}
        values = [
            Summary.Value(tag=tag, simple_value=value)
            for tag, value in (scalars | {"learning_rate": done.learning_rate}).items()
            if value is not None
        ]
        event = Event(wall_time=time.time(), step=done.step, summary=Summary(value=values))
        record, content = event.SerializeToString(), io.BytesIO()
        for part in (struct.pack("<Q", len(record)), record):
            content.write(part + struct.pack("<I", masked_crc32c(part)))
        self._write(f"tensorboard/events.out.tfevents.{done.step:010d}", content.getvalue())

    def _parsed(self, name: str, parse: Any) -> Any:
        url = f"{self.out}/run/{name}"
        with storage_errors(url, TrainingError):
            content = read_bytes(url)
        try:
            return parse(content)
        except (ValueError, KeyError, struct.error, SafetensorError) as error:
            raise TrainingError(f"{url}: it is damaged; give --restart to train afresh") from error

    def _write(self, name: str, content: bytes) -> None:
        with storage_errors(self.out, TrainingError):
            write_bytes(f"{self.out}/run/{name}", content)
