PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt

# The tests start hundreds of processes, and each would compile all of Orlop afresh.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play site test installs mixes lint bench docs

play: .venv/.play
	$(BIN)/orlop serve

# The table as static files, for any web host. PACK=club.orlop adds a pack.
site: .venv/.play
	$(BIN)/orlop site dist/site $(if $(PACK),--pack "$(PACK)")

test: .venv/.dev
	$(BIN)/pytest --numprocesses auto --dist worksteal

# Orlop, and the packages that it writes, in clean environments. It downloads their dependencies,
# at the versions in constraints.txt and at the oldest that pyproject.toml allows.
# CI runs it beside the other tests, so each install is allowed longer.
installs: .venv/.dev
	$(BIN)/pytest --numprocesses auto -o faulthandler_timeout=600 -m installs tests/test_installs.py

# The whole of each sweep that `test` takes a sample of, such as every pair of rules.
mixes: .venv/.dev
	EVERY_MIX=1 $(BIN)/pytest --numprocesses auto $$(grep -rl --include='test_*.py' EVERY_MIX tests)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.dev
	for name in engine scale captains added_choices decisions scenarios flying_colors lab table language site; do $(BIN)/python benchmarks/$$name.py || exit 1; done

# The pages and files that are made from the code. What a release promised is not among them.
docs: .venv/.dev
	UPDATE_GOLDEN=1 $(BIN)/pytest tests/docs/test_generated.py tests/api/test_surface.py

.venv/pyvenv.cfg:
	$(PYTHON) -m venv .venv

.venv/.play: pyproject.toml constraints.txt | .venv/pyvenv.cfg
	$(PIP) --editable ".[table]"
	touch $@

.venv/.dev: pyproject.toml constraints.txt | .venv/pyvenv.cfg
	$(PIP) --editable ".[dev]"
	touch $@ .venv/.play
