PYTHON ?= python$(shell cat .python-version)
BIN := .venv/bin

.PHONY: demo test lint install

demo: .venv/.scoring
	$(BIN)/raygpr demo

# Much of the time goes on waiting for Ray, so two files run at once.
test: install
	OMP_WAIT_POLICY=PASSIVE $(BIN)/pytest --numprocesses 2 --dist loadfile --no-loadscope-reorder

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

install: .venv/.development

$(BIN)/python:
	@command -v $(PYTHON) > /dev/null || { echo "$(PYTHON) is not on PATH. Install it with" \
		"'uv python install 3.14' or from python.org, or set PYTHON to its path." >&2; exit 1; }
	$(PYTHON) -m venv .venv

# Scoring needs no PyTorch, which is most of the download.
.venv/.scoring: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/.development: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	touch $@ .venv/.scoring
