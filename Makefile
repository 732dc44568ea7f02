PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready
SCAN_READY := .venv/.scan-ready
DEV_READY := .venv/.dev-ready

# The tests start hundreds of processes, and each would compile exgen again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: app demo install test test-slow lint bench

app: $(SCAN_READY)
	mkdir -p exams
	$(BIN)/exgen app exams

demo: $(READY)
	$(BIN)/exgen build examples/midterm.yaml --roster examples/roster.csv -o demo/exam --force
	$(BIN)/python examples/simulate_answers.py demo/exam demo/answers.csv
	$(BIN)/exgen grade demo/exam demo/answers.csv -o demo/results

install: $(READY)

test: $(DEV_READY)
	$(BIN)/pytest -n auto --dist worksteal -m "not slow"

test-slow: $(DEV_READY)
	$(BIN)/pytest -n auto --dist worksteal -m slow

lint: $(DEV_READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(READY)
	$(BIN)/python benchmarks/speed.py $(ONLY)

$(READY): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	touch $@

$(SCAN_READY): $(READY)
	$(BIN)/pip install --quiet --disable-pip-version-check --editable ".[scan]"
	touch $@

$(DEV_READY): $(READY)
	$(BIN)/pip install --quiet --disable-pip-version-check --editable ".[dev]"
	touch $@
