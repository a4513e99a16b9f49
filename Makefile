# `make run` plays the default playtest on the compiled core. `make test` runs every check.
PYTHON ?= python3
ARGS ?= playtest

RUN := .venv/bin
DEV := .venv-dev/bin
# The tests start many Python processes, and each would otherwise compile all that it imports.
unexport PYTHONDONTWRITEBYTECODE
PIP := -m pip install --quiet --disable-pip-version-check
SOURCE := $(shell find src -name __pycache__ -prune -o -type f -print) pyproject.toml hatch_build.py compile_core.py

.PHONY: run test test-slow check lint test-pure test-games test-browser test-web test-rest check-ftlibship
.PHONY: tune benchmark-captains benchmark speed-check docs pictures findings playthroughs lock clean

run: .venv/installed
	@$(RUN)/firecon $(ARGS)

# Every processor is busy, so the threads that numpy starts would only spin.
test: export OPENBLAS_NUM_THREADS = 1
test:
	@$(MAKE) --no-print-directory --jobs=3 test-browser test-rest test-games lint test-web test-pure

# This needs no build.
check: lint
	$(DEV)/pytest --quiet -m "not battles" --ignore tests/browser

lint: .venv-dev/installed
	$(DEV)/ruff check
	$(DEV)/ruff format --check
	$(DEV)/mypy
	$(DEV)/lint-imports --no-cache

# doctest finds nothing in a compiled module.
test-pure: .venv/installed .venv-dev/installed
	FIRECON_COMPILED="$(CURDIR)/$(RUN)/python" \
		$(DEV)/pytest --quiet src README.md docs benchmarks tests/test_builds.py

# This imports the compiled package, ahead of the editable one.
ON_COMPILED = PYTHONPATH="$$($(RUN)/python -c 'import site; print(site.getsitepackages()[0])')" \
	$(DEV)/pytest --quiet

test-games test-browser test-web: test-%: .venv/installed .venv-dev/installed
	$(ON_COMPILED) -m "not slow" tests/$*

test-rest: .venv/installed .venv-dev/installed
	$(ON_COMPILED) -m "not slow" tests --ignore tests/games --ignore tests/browser \
		--ignore tests/web --ignore tests/test_builds.py

# Not part of `make test`.
test-slow: .venv/installed .venv-dev/installed
	$(ON_COMPILED) -m slow tests

# Not part of `make test`. Needs Node.js, and in FTLIBSHIP the folder of a built ftLibShip 5.
check-ftlibship: .venv-dev/installed
	@test -n "$(FTLIBSHIP)" || { echo "Name a built ftLibShip: make $@ FTLIBSHIP=FOLDER"; exit 2; }
	FTLIBSHIP="$(FTLIBSHIP)" $(DEV)/pytest --quiet tests/games/fullthrust/formats/test_ftlibship.py

# The core, compiled together with the captain's opponents.
LEAGUE = PYTHONPATH=build/league OPENBLAS_NUM_THREADS=1 $(DEV)/python -m league
build/league/built: $(SOURCE) $(shell find benchmarks/league -name '*.py') .venv-dev/installed
	$(DEV)/python benchmarks/league/build.py build/league
	@touch $@

# Rewrites both captains' weights, in about half an hour on two cores.
tune: build/league/built
	$(LEAGUE).tune_full_thrust src/firecon/games/fullthrust/captain/weights.toml
	$(LEAGUE).tune_naval src/firecon/games/ogre/captain/weights.toml

benchmark-captains: build/league/built
	$(LEAGUE).full_thrust_scores
	$(LEAGUE).naval_scores

benchmark: benchmark-captains .venv/installed .venv-dev/installed
	$(DEV)/python benchmarks/speed.py $(RUN)/python $(DEV)/python
	$(RUN)/python benchmarks/pairing.py
	$(RUN)/python benchmarks/forecasts.py
	$(RUN)/python benchmarks/ogre_prices.py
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
	rm -rf .venv .venv-dev .venv-base build dist

# The libraries are installed while the core compiles.
.venv/installed: $(SOURCE) requirements.lock
	@echo "Building firecon. Compiling its core takes a minute or two."
	@test -x $(RUN)/pip || $(PYTHON) -m venv .venv
	@MAKEFLAGS= $(MAKE) --no-print-directory --jobs=2 wheel .venv/libraries
	@$(RUN)/python $(PIP) --no-compile --no-deps --force-reinstall .venv/wheel/*.whl
	@$(RUN)/firecon --version
	@touch $@

.PHONY: wheel
wheel:
	@rm -rf .venv/wheel
	@$(RUN)/python -m pip wheel --quiet --disable-pip-version-check --no-deps --wheel-dir .venv/wheel .

.venv/libraries: pyproject.toml requirements.lock
	@$(RUN)/python -c 'import tomllib; print(*tomllib.load(open("pyproject.toml", "rb"))["project"]["dependencies"], sep="\n")' > $@.txt
	@$(RUN)/python $(PIP) --no-compile --constraint requirements.lock --requirement $@.txt
	@touch $@

.venv-dev/installed: pyproject.toml requirements.lock
	test -x $(DEV)/pip || $(PYTHON) -m venv .venv-dev
	$(DEV)/python $(PIP) --no-compile --requirement requirements.lock --editable .
	@touch $@
