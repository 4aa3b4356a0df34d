"""Remove passwords and signed queries from URLs, before they are stored or printed."""

import os
import re

_MASK = "***"
_URL = re.compile(r"(?P<scheme>[a-z][\w+.:-]+)://(?P<rest>.*)", re.IGNORECASE | re.DOTALL)
# Punctuation after a URL belongs to the sentence.
_URL_IN_TEXT = re.compile(r"""[a-z][\w+.-]{1,30}://\S*[^\s:;,.)\]'"]""", re.IGNORECASE)
# A password may contain `/` and `@`, as AWS secret keys do, so it runs to the last `@`.
_USER_AND_PASSWORD = re.compile(r"[^/:?]*:.*@", re.DOTALL)
_USER = re.compile(r"[^/?]*@")
_CREDENTIAL_QUERY = re.compile(
    r"\?(?:.*[&;])?[\w.-]*(?:sig|signature|token|credential|secret|password|key|keyid)=.*",
    re.IGNORECASE | re.DOTALL,
)
_ANY_QUERY = re.compile(r"\?.+", re.DOTALL)
_LOCAL_SCHEMES = ("file", "local")
# Here the part before `@` is a container.
_AZURE_SCHEMES = ("az", "abfs", "abfss")
# In the key of an object store, by contrast, `?` is an ordinary character.
_WEB_SCHEMES = ("http", "https")


def redact_url(url: str | os.PathLike[str]) -> str:
    """Return `url` with `***` for its user, password and signed query. A path is unchanged."""
    text = os.fspath(url)
    if not (match := _URL.match(text)):
        return text
    scheme, rest = match["scheme"].lower().rpartition(":")[2], match["rest"]
    if scheme in _LOCAL_SCHEMES:
        return text
    rest = _CREDENTIAL_QUERY.sub(f"?{_MASK}", rest)
    user = _USER_AND_PASSWORD.match(rest)
    if user is None and scheme not in _AZURE_SCHEMES:
        user = _USER.match(rest)
    if user:
        rest = f"{_MASK}@{rest[user.end() :]}"
    if scheme in _WEB_SCHEMES:
        rest = _ANY_QUERY.sub(f"?{_MASK}", rest)
    return f"{match['scheme']}://{rest}"


def redact_text(text: str) -> str:
    """Apply `redact_url` to each URL in `text`. A URL ends at whitespace."""
    return _URL_IN_TEXT.sub(lambda match: redact_url(match[0]), text)
