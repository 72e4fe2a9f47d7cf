PYTHON ?= python3
BIN := .venv/bin
UV := .tools/bin/uv
INSTALL := $(UV) pip install --quiet --python $(BIN)/python --constraints constraints.txt --editable .
NODE = env PATH="$(CURDIR)/node_modules/.bin:$$PATH:$(CURDIR)/.tools/bin"

# Without cached bytecode, every start of the server spends seconds compiling its libraries.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test lint format browser messages pictures pins

run: .venv/run-ready
	@$(BIN)/elevator serve $(ARGS)

# Three processes keep two cores busy, since many tests wait for a server or a browser.
test: lint browser
	@scripts/provide postgres
	$(BIN)/pytest --numprocesses 3 --dist worksteal $(ARGS)

lint: .venv/test-ready node_modules/ready
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(NODE) biome ci --error-on-warnings
	$(NODE) tsc

format: .venv/test-ready node_modules/ready
	$(BIN)/ruff format
	$(BIN)/ruff check --fix
	$(NODE) biome check --write

browser: .venv/test-ready
	@scripts/provide chromium

messages: .venv/test-ready
	$(BIN)/python -m scripts.messages $(ARGS)

pictures: browser
	$(BIN)/python -m scripts.pictures

pins: $(UV)
	$(UV) pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate \
		--all-extras --group dev pyproject.toml --output-file constraints.txt $(ARGS)

$(UV):
	@PYTHON=$(PYTHON) scripts/provide uv

$(BIN)/python: | $(UV)
	@$(UV) venv --quiet --clear --python .tools/bin/python .venv

.venv/run-ready: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing Elevator into .venv" >&2
	@$(INSTALL)
	@touch $@

.venv/test-ready: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --all-extras --requirements pyproject.toml --group dev
	@touch $@

node_modules/ready: package-lock.json | $(UV)
	@$(NODE) scripts/provide node
	$(NODE) npm ci --no-audit --no-fund
	@touch $@
