# `make` builds Senruo into build/, and `make test` runs the tests.
# Each first sets up .venv with the versions in constraints.txt.

PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)

.PHONY: build test lint examples bench pins

build: .venv/.product
	$(BIN)/cardgen build

test: .venv/.tools
	$(BIN)/pytest -n auto

lint: .venv/.tools node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	npm run --silent lint

examples: .venv/.product
	@set -e; for project in . $(dir $(wildcard examples/*/cards.yaml)); do \
		echo "cardgen check --strict $$project"; $(BIN)/cardgen check --strict $$project; done

bench: .venv/.tools
	$(BIN)/python benchmarks/compare.py

# Pins whatever is newest today.
pins:
	$(PYTHON) -m venv --clear .venv
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	$(BIN)/python -m pip freeze --exclude-editable > constraints.txt

# Only `make lint` needs Node.js.
node_modules/.package-lock.json: package.json package-lock.json
	npm ci --no-audit --no-fund

.venv/.product: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable .
	touch $@

.venv/.tools: .venv/.product
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@
