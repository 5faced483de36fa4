PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
NODE_BIN := $(VENV)/node_modules/.bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable

# Tests start many processes, and each would compile the whole package again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-slow check-benchmarks soak lint bench

run: $(VENV)/.run
	$(BIN)/maid serve

test: $(VENV)/.test
	$(BIN)/pytest --quiet --numprocesses auto

test-slow: $(VENV)/.test
	$(BIN)/pytest --quiet --numprocesses auto -m "slow and not soak"

check-benchmarks: $(VENV)/.test
	$(BIN)/pytest --quiet --numprocesses auto -m tiny_benchmark

soak: $(VENV)/.test
	$(BIN)/pytest --quiet --numprocesses auto --timeout 3600 -m soak

lint: $(VENV)/.lint $(VENV)/.scripts
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/hadolint Dockerfile
	$(NODE_BIN)/biome ci
	$(NODE_BIN)/tsc --project jsconfig.json

bench: $(VENV)/.bench
	$(BIN)/python -m benchmarks $(ARGS)

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.run: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) .
	touch $@

$(VENV)/.test $(VENV)/.lint $(VENV)/.bench: $(VENV)/.%: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) '.[$*]'
	touch $@

# Only `make lint` needs Node: the scripts are served as they are written.
$(VENV)/.scripts: Makefile | $(BIN)/python
	npm install --silent --no-save --no-package-lock --prefix $(VENV) @biomejs/biome@2.6.12 typescript@7.1.2
	touch $@
