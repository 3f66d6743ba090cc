PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable

.PHONY: run test bench screenshots

run: .venv/run-installed
	@$(BIN)/blooper run --or-demo

test: .venv/dev-installed
	$(BIN)/python -m pytest --numprocesses auto --maxprocesses 4 $(ARGS)

bench: .venv/dev-installed
	$(BIN)/python -m benchmarks $(ARGS)

screenshots: .venv/dev-installed
	$(BIN)/python -m scripts.screenshots $(ARGS)

.venv/created:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Blooper needs Python 3.11 or newer: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	@touch $@

.venv/run-installed: .venv/created pyproject.toml constraints.txt
	$(INSTALL) ".[demo,postgres]"
	@touch $@

.venv/dev-installed: .venv/created pyproject.toml constraints.txt
	$(INSTALL) ".[dev]"
	@touch $@ .venv/run-installed
