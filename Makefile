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
	@$(PYTHON) -c 'import sys; (3, 11) <= sys.version_info < (3, 15) or sys.exit("The pinned packages need Python 3.11 to 3.14: make PYTHON=python3.13")'
	$(PYTHON) -m venv .venv
	@touch $@

.venv/run-installed: .venv/created pyproject.toml constraints.txt
	$(INSTALL) ".[demo,postgres]"
	@touch $@

.venv/dev-installed: .venv/created pyproject.toml constraints.txt
	$(INSTALL) ".[dev]"
	@touch $@ .venv/run-installed
