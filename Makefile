PYTHON ?= python3
BIN := .venv/bin
PROTO_OUT ?= server

.PHONY: demo test lint proto check-proto

demo: .venv/.installed
	$(BIN)/histoscout demo

test: .venv/.installed
	OMP_WAIT_POLICY=PASSIVE $(BIN)/pytest --numprocesses 2 --dist loadfile

lint: .venv/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIN)/buf lint proto

proto: .venv/.installed
	PATH="$(CURDIR)/$(BIN):$$PATH" $(BIN)/python -m grpc_tools.protoc -I proto proto/histoscout/v1/*.proto \
		--python_out=$(PROTO_OUT) --grpc_python_out=$(PROTO_OUT) \
		--mypy_out=quiet:$(PROTO_OUT) --mypy_grpc_out=quiet,only_sync:$(PROTO_OUT)
	touch $(PROTO_OUT)/histoscout/v1/__init__.py

check-proto: .venv/.installed
	@fresh=$$(mktemp -d) && trap 'rm -r "$$fresh"' EXIT && $(MAKE) -s proto PROTO_OUT="$$fresh" && \
		diff -r -x __pycache__ "$$fresh/histoscout/v1" server/histoscout/v1 || \
		{ echo "The generated code is stale: run 'make proto'."; exit 1; }

.venv/.installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	touch $@
