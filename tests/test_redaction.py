"""A password or signed query is never stored or printed."""

import pytest

import raygpr
from raygpr.core.storage import locate, redact_text, redact_url
from raygpr.distributed.serve import prepare
from raygpr.service.config import Config
from raygpr.service.refusal import RefusalError


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("s3://key:hunter2@bucket/a.dzt", "s3://***@bucket/a.dzt"),
        ("s3://key:SE/CR@ET+@bucket/a.dzt", "s3://***@bucket/a.dzt"),
        ("S3://bucket/a?X-Amz-Date=1&X-Amz-Signature=hunter2", "S3://bucket/a?***"),
        ("az://roads/a?sv=1&sig=hunter2&sp=r", "az://roads/a?***"),
        ("https://hunter2@example.invalid/a?x=hunter2", "https://***@example.invalid/a?***"),
        ("cache::ftp://me:hunter2@example.invalid/a", "cache::ftp://***@example.invalid/a"),
    ],
)
def test_credentials_are_redacted(url, expected):
    assert redact_url(url) == redact_url(expected) == expected
    assert redact_text(f"{url}: failed ('{url}').") == f"{expected}: failed ('{expected}')."
    assert RefusalError(422, url).cause == expected


@pytest.mark.parametrize(
    "url",
    [
        "/data/a:b@c?sig=1",
        "file:///data/a:b@c?sig=1",
        "s3://bucket/12:00@km4/why?.dzt#channel1",
        "abfss://roads@account.dfs.core.windows.net/12:00@km4",
    ],
)
def test_other_urls_are_unchanged(url):
    assert redact_url(url) == redact_text(url) == url


@pytest.mark.parametrize("url", ["memory://me:hunter2@roads/a", "memory://roads/a?sig=hunter2"])
@pytest.mark.parametrize(
    "call",
    [
        lambda url, directory: locate(url),
        lambda url, directory: raygpr.inspect(url),
        lambda url, directory: raygpr.Inventory(url).findings(),
        lambda url, directory: raygpr.score(directory, url),
        lambda url, directory: raygpr.score(directory, directory, models=url),
        lambda url, directory: raygpr.train("cnn1d", url, directory),
        lambda url, directory: raygpr.train("cnn1d", directory, url),
        lambda url, directory: raygpr.evaluate(url, directory),
        lambda url, directory: raygpr.adapt(url, directory),
        lambda url, directory: prepare(Config(inventory=str(directory), roots=(url,))),
    ],
)
def test_a_url_with_credentials_is_refused_by_its_redacted_name(call, url, tmp_path):
    with pytest.raises(raygpr.RaygprError, match=r"\*\*\*.*in the environment") as error:
        call(url, tmp_path)
    assert "hunter2" not in str(error.value)
