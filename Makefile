# This checkout is itself a zine: `make` builds the sample issue into build/.

VERSION := $(shell cat .python-version)
PYTHON ?= $(firstword $(shell command -v python$(VERSION)) python3)
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet

.PHONY: build check labels publish guide game test lint bench
build check labels publish guide: .venv/.zine
	@$(BIN)/zine $@

game: .venv/.zine
	@$(BIN)/zine game "$$NAME" --engine "$${ENGINE:-diplomacy}"

test: .venv/.dev
	$(BIN)/pytest -n auto

lint: .venv/.dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

bench: .venv/.bench
	$(BIN)/python -m tests.bench.run

.venv/.zine: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 14))' || \
		{ echo "zine needs Python 3.14 or later: install it, or run make PYTHON=/path/to/it"; exit 1; }
	@echo "Installing zine in .venv"
	@$(PYTHON) -m venv .venv
	@$(PIP) --editable .
	@$(BIN)/zine setup
	@touch $@

.venv/.dev .venv/.bench: .venv/.%: .venv/.zine
	$(PIP) --group $*
	@touch $@
