"""GET /docs: the OpenAPI schema as one page with no script and no external resource."""

from importlib.resources import files
from typing import Any

from fastapi import FastAPI
from fastapi.responses import HTMLResponse
from jinja2 import Environment

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
}


def add_docs_page(app: FastAPI) -> None:
    """Add the route. `app` needs `docs_url=None`, since FastAPI's own page loads from a CDN."""

    @app.get("/docs", include_in_schema=False)
    def get_docs_page() -> HTMLResponse:
        return HTMLResponse(render_docs_page(app.openapi()), headers=_HEADERS)


def render_docs_page(schema: dict[str, Any]) -> str:
    """Return the HTML for an OpenAPI document, with all of its text escaped."""
    source = (files("raygpr.service") / "docs_page.html").read_text(encoding="utf-8")
    environment = Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True)
    return environment.from_string(source).render(schema)
