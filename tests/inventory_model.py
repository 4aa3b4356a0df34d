"""Random operations on a real inventory, and a simple model of what it must then hold."""

import io
import random
import shutil
import tempfile
from collections import Counter
from dataclasses import dataclass
from functools import cache
from itertools import count
from pathlib import Path
from unittest import mock

import duckdb
import pandas as pd
from small_roads import SEEDS, add_decision, generate_files, upload

import raygpr
from raygpr.distributed.serve import prepare
from raygpr.inventory import InventoryStore
from raygpr.service.config import Config
from raygpr.service.inspections import Inspections
from raygpr.service.queries import FindingQuery, Queries

DIRECTORY_NAMES = ("a", "b", "c", "d")
COLUMNS = ["survey_id", "route", "model_kind", "chainage_start_m", "review"]


class KilledError(BaseException):
    """Ends a run at a write, as SIGKILL would: no later write happens."""


@dataclass
class ExpectedSurvey:
    is_whole: bool
    start_chainage_m: int | None = None
    survey_id: str | None = None
    is_withdrawn: bool = False


@cache
def compute_reference(road_index, is_whole):
    """Return the kind and start of each finding of a recording that is scored alone."""
    with tempfile.TemporaryDirectory() as directory:
        source = upload(Path(directory, "source"), road_index, is_whole=is_whole)
        raygpr.score(source, Path(directory, "out"))
        rows = raygpr.Inventory(Path(directory, "out")).findings().to_pylist()
    return {row["kind"]: row["chainage_start_m"] for row in rows}


class InventoryModel:
    """A road's index and a start in whole metres identify a defect."""

    def __init__(self, directory, seed):
        self.root, self.out = directory / "surveys", directory / "out"
        self.random, self.history = random.Random(seed), []
        # By directory name: the road's index, and whether its file is whole.
        self.files = {}
        # By road index: the start chainage that its survey.toml files state, if it has them.
        self.stated_m = {}
        self.surveys, self.verdicts = {}, {}
        # A killed run may leave the published Parquet files to the next one.
        self.is_published = True
        self.upload_whole()
        self.score_parent()
        self.queries = Queries(self.out)

    def play(self, step_count):
        file_operations = [
            *(self.upload_whole, self.upload_truncated, self.complete_upload),
            *(self.copy_directory, self.rename_directory, self.edit_metadata),
        ]
        inventory_operations = [
            *(self.score_parent, self.score_child, self.score_child, self.inspect_over_http),
            *(self.review_finding, self.toggle_withdrawal, self.damage_file, self.kill_run),
        ]
        for operation in self.random.choices(file_operations + inventory_operations, k=step_count):
            self.history.append(operation.__name__)
            operation()
            if operation in inventory_operations:
                self.check_interfaces()
        self.score_parent()
        self.check_interfaces()

    def upload_whole(self):
        """Overwrites another road if the directory holds one."""
        self._write(self.random.choice(DIRECTORY_NAMES), self.random.randrange(len(SEEDS)), True)

    def upload_truncated(self):
        road_index = self.random.randrange(len(SEEDS))
        name = self.random.choice(DIRECTORY_NAMES)
        self._write(name, self.files.get(name, [road_index])[0], False)

    def complete_upload(self):
        for name, (road_index, is_whole) in self.files.items():
            if not is_whole:
                self._write(name, road_index, True)

    def copy_directory(self):
        self._write(self.random.choice(DIRECTORY_NAMES), *self.files[self._choose_name()])

    def rename_directory(self):
        old, new = self._choose_name(), self.random.choice(DIRECTORY_NAMES)
        if new not in self.files:
            (self.root / old).rename(self.root / new)
            self.files[new] = self.files.pop(old)

    def edit_metadata(self):
        """States another start chainage, or omits all metadata."""
        road_index = self.files[self._choose_name()][0]
        self.stated_m[road_index] = self.random.choice([None, 1000, 2000, 3000])
        for name, (index, _) in self.files.items():
            if index == road_index:
                self._write_site(name, road_index)

    def score_parent(self):
        raygpr.score(self.root, self.out)
        self._apply_run(self.files.values())

    def score_child(self):
        name = self._choose_name()
        raygpr.score(self.root / name, self.out)
        self._apply_run([self.files[name]])

    def inspect_over_http(self):
        road_index = self.random.randrange(len(SEEDS))
        config, choice = prepare(Config(inventory=str(self.out)))
        queue, contents = Inspections(config), generate_files(road_index)
        files = [(f"x{suffix}", io.BytesIO(contents[suffix])) for suffix in (".rd3", ".rad")]
        if self._has_positions(road_index):
            files.append(("x.cor", io.BytesIO(contents[".cor"])))
        queue.accept_files(files, raygpr.Site())
        queue.work(choice)
        self._apply_run([(road_index, True)], has_metadata=False)

    def review_finding(self):
        if rows := raygpr.Inventory(self.out).findings().to_pylist():
            row, verdict = self.random.choice(rows), self.random.choice(["confirmed", "rejected"])
            (road_index,) = (
                index for index, one in self.surveys.items() if one.survey_id == row["survey_id"]
            )
            add_decision(self.out, row, verdict)
            self.verdicts[road_index, int(row["chainage_start_m"] % 1000)] = verdict, row["kind"]

    def toggle_withdrawal(self):
        survey = self.random.choice(list(self.surveys.values()))
        raygpr.withdraw(self.out, survey.survey_id, undo=survey.is_withdrawn)
        survey.is_withdrawn, self.is_published = not survey.is_withdrawn, True

    def damage_file(self):
        """A result is damaged only if this run can rebuild it."""
        paths = [path for name in ("findings", "coverage", "runs") for path in self._list(name)]
        keys = {entry.survey_id: entry.key for entry in raygpr.Inventory(self.out).entries()}
        for road_index, is_whole in self.files.values():
            survey = self.surveys.get(road_index)
            if survey and not survey.is_withdrawn and is_whole >= survey.is_whole:
                paths += self._list(f"results/{survey.survey_id}/{keys[survey.survey_id]}")
        path = self.random.choice(paths)
        if path.parent.name == "runs" and not (self.out / "backups/runs" / path.name).exists():
            return
        self.history.append(str(path.relative_to(self.out)))
        if self.random.random() < 0.5:
            path.unlink()
        else:
            path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
        self.score_parent()

    def kill_run(self):
        run_count, write = len(self._list("runs")), InventoryStore.write
        write_limit, write_counter = self.random.randrange(25), count()

        def write_until_killed(*arguments):
            if next(write_counter) >= write_limit:
                raise KilledError
            return write(*arguments)

        try:
            with mock.patch.object(InventoryStore, "write", write_until_killed):
                self.score_parent()
        except KilledError:
            if len(self._list("runs")) > run_count:
                self._apply_run(self.files.values())
                self.is_published = False

    def check_interfaces(self):
        expected, inventory = Counter(self._iter_expected_rows()), raygpr.Inventory(self.out)
        current_ids = {one.survey_id for one in self.surveys.values() if not one.is_withdrawn}
        assert {entry.survey_id for entry in inventory.entries()} == current_ids, self.history
        raygpr.export(self.out, path := self.out.with_name("export.csv"))
        frames = {
            "python": inventory.findings().to_pandas(),
            "export": pd.read_csv(path, dtype={"survey_id": str}),
            "http": pd.DataFrame(
                self.queries.get_page("findings", FindingQuery())[0], columns=COLUMNS
            ),
        }
        if self.is_published:
            frames["duckdb"] = duckdb.sql(f"FROM '{self.out}/findings/*.parquet'").df()
        for interface, frame in frames.items():
            rows = frame[COLUMNS].round(3).astype(object).where(frame.notna(), None).to_numpy()
            actual = Counter(map(tuple, rows))
            assert actual == expected, f"{interface}: {actual} != {expected} after {self.history}"

    def _iter_expected_rows(self):
        for road_index, survey in self.surveys.items():
            reference = (
                {} if survey.is_withdrawn else compute_reference(road_index, survey.is_whole)
            )
            for kind, start_m in reference.items():
                verdict, reviewed_kind = self.verdicts.get((road_index, int(start_m)), (None, None))
                yield (
                    survey.survey_id,
                    survey.start_chainage_m and f"R{road_index}",
                    kind,
                    round(start_m + (survey.start_chainage_m or 0), 3),
                    "relabelled" if verdict == "confirmed" and reviewed_kind != kind else verdict,
                )

    def _apply_run(self, files, *, has_metadata=True):
        for road_index, is_whole in sorted(files):
            survey = self.surveys.setdefault(road_index, ExpectedSurvey(is_whole))
            if not survey.is_withdrawn and is_whole >= survey.is_whole:
                survey.is_whole = is_whole
                if has_metadata and self.stated_m.get(road_index):
                    survey.start_chainage_m = self.stated_m[road_index]
        self.is_published = True
        # A survey keeps the id that it first had.
        for road_index, survey in self.surveys.items():
            survey.survey_id = survey.survey_id or compute_survey_id(road_index)

    def _choose_name(self):
        return self.random.choice(sorted(self.files))

    def _list(self, directory):
        return sorted((self.out / directory).glob("[!.]*"))

    def _has_positions(self, road_index):
        return road_index % 2 == 1

    def _write(self, name, road_index, is_whole):
        self.history.append((name, road_index, is_whole))
        has_positions = self._has_positions(road_index)
        upload(self.root / name, road_index, is_whole=is_whole, has_positions=has_positions)
        self.files[name] = road_index, is_whole
        self._write_site(name, road_index)

    def _write_site(self, name, road_index):
        (path := self.root / name / "survey.toml").unlink(missing_ok=True)
        if start_m := self.stated_m.get(road_index):
            path.write_text(f'route = "R{road_index}"\nstart_chainage = {start_m}')


@cache
def compute_survey_id(road_index):
    with tempfile.TemporaryDirectory() as directory:
        source = upload(Path(directory, "source"), road_index)
        return raygpr.score(source, Path(directory, "out")).entries[0].survey_id


def play_sequence(directory, seed, step_count):
    InventoryModel(directory, seed).play(step_count)
    shutil.rmtree(directory)
