PYTHON ?= python3
BIN := .venv/bin

# Any Python can run this, even Python 2.
CHECK_VERSION := import sys; sys.exit(None if sys.version_info >= (3, 11) else \
	"rummykit needs Python 3.11 or later, and %s is %s. Name a newer one: make PYTHON=python3.13" \
	% (sys.executable, sys.version.split()[0]))

.PHONY: demo table test test-browser lint docs bench new-venv

# Most of what is installed is never imported, so Python compiles and keeps just what is.
unexport PYTHONDONTWRITEBYTECODE

demo: .venv/.installed
	@$(BIN)/python examples/validate_melds.py

table: .venv/.table
	@$(BIN)/python -m examples.web_table $(OPTIONS)

test: .venv/.dev
	$(MAKE) -j2 lint docs
	$(BIN)/pytest -q -n auto --dist loadfile

test-browser: .venv/.browser
	$(BIN)/pytest -q tests/browser

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: .venv/.dev
	$(BIN)/sphinx-build -q -E -W --keep-going docs docs/_build/html

bench: .venv/.compare
	$(BIN)/python -m benchmarks

new-venv:
	@$(PYTHON) -c '$(CHECK_VERSION)'
	$(PYTHON) -m venv --clear .venv

# Start afresh if .venv is missing, half built or moved, or if its Python is too old or has gone.
ifneq ($(shell ($(BIN)/python -c '$(CHECK_VERSION)' && $(BIN)/pip --version) >/dev/null 2>&1; echo $$?),0)
.venv/.installed: new-venv
endif

# Dependency groups need pip 25.1.
.venv/.installed: pyproject.toml
	$(BIN)/python -m pip install -q "pip>=25.1"
	$(BIN)/python -m pip install -q -e .
	@touch $@

.venv/.dev .venv/.table .venv/.browser .venv/.compare: .venv/.%: .venv/.installed
	$(BIN)/python -m pip install -q --no-compile --group $*
	@touch $@
