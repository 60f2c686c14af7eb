PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt
PYTEST := OMP_NUM_THREADS=1 $(BIN)/pytest -q -n 2 --dist loadgroup
OPTIONAL := $(addprefix .venv/,chat minari onnx open-spiel ray)
RULES := $(wildcard envs/dreadzoo/games/*/rules)

.PHONY: quickstart test test-all soak coverage lint bench kernels

quickstart: .venv/train
	$(BIN)/dreadzoo train configs/trained/fear_of_the_dark.toml --out runs/quickstart --resume
	$(BIN)/dreadzoo evaluate fear_of_the_dark random scripted runs/quickstart --games 2000

test: kernels
	$(PYTEST)

test-all: kernels $(OPTIONAL)
	$(PYTEST) -m "not soak"

soak: kernels
	$(PYTEST) -m soak

# Only the games' own tests count, and only where they run the rules uncompiled.
coverage: kernels
	OMP_NUM_THREADS=1 $(BIN)/coverage run -m pytest -q tests/games
	status=0; for rules in $(RULES); do \
		$(BIN)/coverage report --include="$$rules/*" || status=1; \
	done; exit $$status

# Otherwise each test worker would compile the same kernels.
kernels: .venv/dev
	$(BIN)/dreadzoo compile

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

bench: .venv/bench
	$(BIN)/python -m benchmarks.speed
	$(BIN)/python -m benchmarks.beside_release
	$(BIN)/python -m benchmarks.beside_release --compile
	$(BIN)/python -m benchmarks.own_bot
	$(BIN)/python -m benchmarks.scale
	$(BIN)/python -m benchmarks.vec_env
	$(BIN)/python -m benchmarks.training

# Each of these files marks an installed extra.
.venv/train: pyproject.toml constraints.txt
	test -d .venv || $(PYTHON) -m venv .venv
	$(INSTALL) torch==2.13.0
	$(INSTALL) -e ".[train]"
	touch $@

.venv/dev .venv/bench $(OPTIONAL): .venv/%: .venv/train
	$(INSTALL) -e ".[$*]"
	touch $@
