"""training.json in a model folder: how the model learnt, and from what."""

from typing import Any

from pydantic import BaseModel, ValidationError

from raygpr.core.errors import ModelError
from raygpr.core.storage import exists, read_bytes, storage_errors, write_bytes

_NAME = "training.json"


class Record(BaseModel):
    rounds: list[dict[str, Any]] = []
    # The marks of the training and validation items, so that none is later tested on.
    seen: list[str] = []

    @staticmethod
    def load(folder: str) -> Record:
        url = f"{folder}/{_NAME}"
        with storage_errors(url, ModelError):
            content = read_bytes(url) if exists(url) else b"{}"
        try:
            return Record.model_validate_json(content)
        except ValidationError as error:
            raise ModelError(f"{url}: it is damaged; copy the folder again") from error

    def save(self, folder: str) -> None:
        with storage_errors(folder, ModelError):
            write_bytes(f"{folder}/{_NAME}", self.model_dump_json().encode())
