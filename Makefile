# `make` builds Senruo into build/, and `make test` runs the tests.
# Each first sets up .venv with the versions in constraints.txt.

PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
OLDEST := .venv/oldest/$(notdir $(BIN))

.PHONY: build test lint examples oldest bench pins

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

# Builds the starter with the oldest version of each dependency that pyproject.toml allows.
oldest: .venv/.tools
	$(BIN)/python -m venv --clear --without-pip .venv/oldest
	$(BIN)/python -m uv pip install --quiet --python .venv/oldest --only-binary :all: \
		--resolution lowest-direct --requirements pyproject.toml
	CARDGEN_CACHE=.venv/oldest/cache $(OLDEST)/python -m cardgen build examples/starter \
		--only print,images,tts,vtt,box,shop --out .venv/oldest/build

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
