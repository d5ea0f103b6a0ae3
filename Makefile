PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test docs bench

demo: .venv/.installed
	@$(BIN)/python examples/validate_melds.py

test: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(MAKE) docs
	$(BIN)/pytest -q -n auto

docs: .venv/.dev
	$(BIN)/sphinx-build -q -E -W --keep-going docs docs/_build/html

bench: .venv/.compare
	$(BIN)/python -m benchmarks

# Dependency groups need pip 25.1.
.venv/.installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install -q "pip>=25.1"
	$(BIN)/python -m pip install -q -e .
	@touch $@

.venv/.dev .venv/.compare: .venv/.%: .venv/.installed
	$(BIN)/python -m pip install -q --group $*
	@touch $@
