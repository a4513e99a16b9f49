# `make run` plays the default playtest on the compiled core. `make test` runs every check.
PYTHON ?= python3
ARGS ?= playtest

RUN := .venv/bin
DEV := .venv-dev/bin
# The tests start many Python processes, and each would otherwise compile all that it imports.
unexport PYTHONDONTWRITEBYTECODE
PIP := -m pip install --quiet --disable-pip-version-check
SOURCE := $(shell find src -name __pycache__ -prune -o -type f -print) pyproject.toml hatch_build.py compile_core.py

.PHONY: run test check check-battles check-browser check-builds check-ftlibship benchmark
.PHONY: docs pictures findings lock clean speed-check playthroughs

run: .venv/installed
	@$(RUN)/firecon $(ARGS)

# The compiler works on one processor while the pure checks run on another. With both busy, the
# threads that numpy starts would only spin.
test: export OPENBLAS_NUM_THREADS = 1
test:
	@$(MAKE) --no-print-directory --jobs=2 check check-battles check-browser check-builds

check: .venv-dev/installed
	$(DEV)/ruff check
	$(DEV)/ruff format --check
	$(DEV)/mypy
	$(DEV)/lint-imports --no-cache
	$(DEV)/pytest --quiet -m "not battles" -k "not both_builds" --ignore tests/browser

# These import the compiled package, ahead of the editable one.
COMPILED = PYTHONPATH="$$($(RUN)/python -c 'import site; print(site.getsitepackages()[0])')"

check-battles: .venv/installed .venv-dev/installed
	$(COMPILED) $(DEV)/pytest --quiet -m battles tests --ignore tests/browser

check-browser: .venv/installed .venv-dev/installed
	$(COMPILED) $(DEV)/pytest --quiet tests/browser

check-builds: .venv/installed .venv-dev/installed
	FIRECON_COMPILED="$(CURDIR)/$(RUN)/python" $(DEV)/pytest --quiet -k both_builds tests/test_builds.py

# Not part of `make test`. Needs Node.js, and in FTLIBSHIP the folder of a built ftLibShip 5.
check-ftlibship: .venv-dev/installed
	@test -n "$(FTLIBSHIP)" || { echo "Name a built ftLibShip: make $@ FTLIBSHIP=FOLDER"; exit 2; }
	FTLIBSHIP="$(FTLIBSHIP)" $(DEV)/pytest --quiet tests/games/fullthrust/formats/test_ftlibship.py

benchmark: .venv/installed .venv-dev/installed
	$(DEV)/python benchmarks/speed.py $(RUN)/python $(DEV)/python
	$(RUN)/python benchmarks/captains.py
	$(RUN)/python benchmarks/pairing.py
	$(DEV)/python benchmarks/odds.py
	$(DEV)/python benchmarks/shipyard.py $(RUN)/firecon
	$(DEV)/python benchmarks/table.py $(RUN)/firecon

# Counts a battle's instructions here and at the commit BASE. Needs valgrind.
BASE ?= main
speed-check: .venv/installed
	@test -x .venv-base/bin/pip || $(PYTHON) -m venv .venv-base
	.venv-base/bin/python $(PIP) "git+file://$(CURDIR)@$$(git rev-parse $(BASE))"
	$(RUN)/python benchmarks/instructions.py .venv-base/bin/python $(RUN)/python

playthroughs: .venv-dev/installed
	$(DEV)/python -m tests.playthroughs

docs: .venv-dev/installed
	$(DEV)/python docs/write_rule_pages.py
	$(DEV)/python docs/write_schemas.py
	$(DEV)/python docs/write_sheet_keys.py

# The README's pictures. Needs Chromium and pdftoppm. `ONLY=odds` takes one.
pictures: .venv-dev/installed
	$(DEV)/python -m docs.take_pictures $(ONLY)

# About five minutes of processor time. `ONLY="1 5 --scale 0.1"` prints a trial instead.
findings: .venv/installed
	$(RUN)/python -m docs.findings $(ONLY)

# Needs uv, which nothing else here does.
lock:
	uv pip compile --quiet --universal --no-header --no-annotate --python-version 3.11 \
		pyproject.toml --extra cluster --group dev --output-file requirements.lock

clean:
	rm -rf .venv .venv-dev .venv-base dist

.venv/installed: $(SOURCE) requirements.lock
	@echo "Building firecon. Compiling its core takes a few minutes."
	@test -x $(RUN)/pip || $(PYTHON) -m venv .venv
	@$(RUN)/python $(PIP) --no-compile --constraint requirements.lock .
	@$(RUN)/firecon --version
	@touch $@

.venv-dev/installed: pyproject.toml requirements.lock
	test -x $(DEV)/pip || $(PYTHON) -m venv .venv-dev
	$(DEV)/python $(PIP) --no-compile --requirement requirements.lock --editable .
	@touch $@
