PYTHON ?= python3
UV ?= uv
BIN := .venv/bin
JS := .ci/js/node_modules/.bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: run test test-tools lint lock bench reads overload arena solve chaos pace night

# The bot, or the sandbox when there is no BOT_TOKEN.
run: .venv/.run
	@exec $(BIN)/bluffburn run --or-sandbox

# Bytecode is kept, or each process that a test starts would compile the bot again.
test: export PYTHONDONTWRITEBYTECODE =
test: .venv/.dev
	$(BIN)/pytest -n auto --maxprocesses 8 --dist worksteal -rfEs $(ARGS)

# The tests of the benchmarks, the chaos run and the solver, which no running bot uses.
test-tools:
	$(MAKE) test ARGS="tests/bench tests/chaos tests/computer/solver $(ARGS)"

# This alone needs Node.
lint: .venv/.dev $(JS)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(JS)/biome lint --error-on-warnings
	$(JS)/tsc --project .ci/js

# What a tap costs. ARGS="--quick cpu" is quicker, and runs one trial.
bench: .venv/.dev
	$(BIN)/python -m bench.load $(ARGS)

# More play than Telegram's limits allow. ARGS="hogs" runs one trial.
overload: .venv/.dev
	$(BIN)/python -m bench.overload $(ARGS)

# What 300 readers cost the mover and a game's end. ARGS="--rounds 1" is quicker.
reads: .venv/.dev
	$(BIN)/python -m bench.reads $(ARGS)

# The computer players' exam. ARGS="--games 2000" is quicker.
arena: .venv/.dev
	$(BIN)/python -m bench.arena $(ARGS)

# 1,000 games while everything fails. ARGS="--games 100 --seed 2" is quicker.
chaos: .venv/.dev
	$(BIN)/python -m tests.chaos $(ARGS)

# The delay that four quick players feel under Telegram's limits.
pace: .venv/.dev
	$(BIN)/python -m bench.pace $(ARGS)

# A game night against one big table, in simulated time. ARGS="--games 1" is quicker.
night: .venv/.dev
	$(BIN)/python -m bench.night $(ARGS)

# Rewrites the books that the strongest computer plays from.
solve: .venv/.dev
	$(BIN)/bluffburn solve tgbot/computer/shelf $(ARGS)

# Pins what pyproject.toml asks for. ARGS=--upgrade also moves the pins that still fit.
lock: COMPILE = $(UV) pip compile pyproject.toml --quiet --universal --python-version 3.11 \
	--no-annotate --custom-compile-command "make lock" $(ARGS)
lock:
	$(COMPILE) --extra dev --output-file requirements-dev.txt
	$(COMPILE) --constraint requirements-dev.txt --output-file requirements.txt

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || { \
		echo "Python 3.11 or newer is needed, and $(PYTHON) is not: install one, then use make PYTHON=python3.13 $(MAKECMDGOALS)" >&2; \
		exit 1; }
	$(PYTHON) -m venv .venv

$(JS): .ci/js/package-lock.json
	@command -v npm >/dev/null || { echo "make lint needs Node and npm: apt install npm" >&2; exit 1; }
	npm ci --prefix .ci/js --loglevel error
	@touch $@

.venv/.run: requirements.txt pyproject.toml | $(BIN)/pip
	$(INSTALL) --requirement requirements.txt
	$(INSTALL) --no-deps --editable .
	@touch $@

.venv/.dev: requirements-dev.txt .venv/.run
	$(INSTALL) --requirement requirements-dev.txt
	@touch $@
