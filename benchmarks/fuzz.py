"""Coverage-guided fuzzing of one reader, under a memory cap. It needs `pip install atheris`.

    python benchmarks/fuzz.py segy [SECONDS]

Anything but the package's own error ends it, as does a warning, 1 GiB of memory or a 10 s input.
"""

import random
import resource
import sys
import tempfile
import warnings
from pathlib import Path

import atheris

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
with atheris.instrument_imports(include=["raygpr", "pyfive"]):
    import pyfive  # noqa: F401
    from makers import FORMATS, exercise, made_files

# An input is a byte that picks a variant of the format, and then its files with this between them.
_BETWEEN = b"\xfa\xce\xb0\x0c"


def mutated(data: bytes, most_bytes: int, seed: int) -> bytes:
    """Mostly in place, since a byte more or less moves every later field."""
    draws = random.Random(seed)
    if len(data) < 16 or draws.random() < 0.3:
        return atheris.Mutate(data, most_bytes)
    at, size = draws.randrange(len(data) - 8), draws.choice((1, 2, 4, 8))
    part = atheris.Mutate(data[at : at + size], size).ljust(
        size, draws.choice((b"\0", b"\xff", b"9"))
    )
    return data[:at] + part + data[at + size :]


def main(reader: str, seconds: str = "600") -> None:
    with tempfile.TemporaryDirectory() as scratch:
        corpus, names = Path(scratch, "corpus"), []
        corpus.mkdir()
        for k, variant in enumerate(name for name in FORMATS if name.split()[0] == reader):
            (folder := Path(scratch, str(k))).mkdir()
            files = made_files(variant, folder, n_traces=8, n_samples=80 if reader == "ids" else 8)
            (corpus / str(k)).write_bytes(bytes([k]) + _BETWEEN.join(files.values()))
            names.append(list(files))

        def attempt(data: bytes) -> None:
            own = names[data[0] % len(names)] if data else names[0]
            contents = data[1:].split(_BETWEEN) + [b""] * len(own)
            exercise(dict(zip(own, contents, strict=False)))

        warnings.simplefilter("error", RuntimeWarning)
        resource.setrlimit(resource.RLIMIT_AS, (2**32, 2**32))
        flags = f"-max_total_time={seconds} -rss_limit_mb=1024 -timeout=10 -print_final_stats=1"
        atheris.Setup([sys.argv[0], str(corpus), *flags.split()], attempt, custom_mutator=mutated)
        atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
