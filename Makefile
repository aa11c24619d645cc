# Every target sets up what it needs, inside this folder. Pass options as ARGS="--layout stick".
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
# Tests start many Pythons, which are much quicker with their bytecode cached.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/python -m pytest -n auto --dist worksteal

.PHONY: install play web flash test test-all lint conda-tools web-checks emulator clean

install: .venv/.play

play: .venv/.play
	$(BIN)/picomind play $(ARGS)

web: .venv/.play
	$(BIN)/picomind web $(ARGS)

flash: .venv/.play
	$(BIN)/picomind flash $(ARGS)

test: .venv/.dev .venv/.stubs conda-tools web-checks
	$(PYTEST) -m "not long" $(ARGS)

test-all: .venv/.dev .venv/.stubs conda-tools web-checks
	$(PYTEST) $(ARGS)

lint: .venv/.dev .venv/.stubs conda-tools web-checks
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy --config-file firmware/mypy.ini
	$(BIN)/lint-imports
	npm run --silent --prefix tools/web lint
	PATH="$(CURDIR)/.tools/bin:$$PATH" actionlint

# Desktop MicroPython and actionlint. Without them, the tests that need them skip and say why.
conda-tools:
	@if [ ! -x .tools/bin/actionlint ] && command -v micromamba >/dev/null; then \
		micromamba create --yes --quiet --prefix "$(CURDIR)/.tools" \
			--override-channels --channel conda-forge micropython=1.29 actionlint=1.7 \
			|| echo "Could not install desktop MicroPython and actionlint."; \
	fi

# Likewise.
web-checks:
	@if command -v npm >/dev/null && [ ! tools/web/node_modules -nt tools/web/package.json ]; then \
		(cd tools/web && npm install --silent --ignore-scripts && touch node_modules) \
			|| echo "Could not install the page's checks."; \
	fi

# For tests/device and picomind bench, which also need a MicroPython image.
emulator:
	cd tools/dev/emulator && npm install --silent --ignore-scripts

clean:
	rm -rf .venv .tools tools/web/node_modules tools/dev/emulator/node_modules

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and \
		"picomind needs Python 3.11 or later; name one with make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/.play: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable .
	@touch $@

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable ".[lab,dev]"
	@touch $@ .venv/.play

# Kept apart from the environment, where they would shadow CPython's own modules.
.venv/.stubs: constraints.txt | $(BIN)/python
	$(INSTALL) --upgrade --target .venv/stubs micropython-rp2-rpi_pico-stubs
	@touch $@
