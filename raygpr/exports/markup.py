"""XML from whole columns at once."""

import pyarrow as pa
from pyarrow import compute


def escaped(column: pa.Array) -> pa.Array:
    """XML has no way to write most control characters."""
    encoded = column.dictionary_encode()
    texts = encoded.dictionary
    for plain, written in (("&", "&amp;"), ("<", "&lt;"), (">", "&gt;")):
        texts = compute.replace_substring(texts, plain, written)
    texts = compute.replace_substring_regex(
        texts, r"[\x00-\x08\x0b\x0c\x0e-\x1f\x{fffe}\x{ffff}]", " "
    )
    return texts.take(encoded.indices)


def joined(*parts: pa.Array | str) -> bytes:
    """Each row's parts, and then the next row's. Null is left out."""
    rows = compute.binary_join_element_wise(*parts, "", null_handling="replace")
    return "".join(rows.to_pylist()).encode()
