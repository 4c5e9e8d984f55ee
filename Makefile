PYTHON ?= python3
# uv finds one of these versions, or downloads it, where `python3` is another.
PYTHON_VERSIONS := >=3.11,<3.14
BIN := .venv/bin
DENO := DENO_NO_UPDATE_CHECK=1 $(BIN)/deno
UV := .tools/bin/uv
INSTALL := $(UV) pip install --quiet --python $(BIN)/python --compile-bytecode -c constraints.txt

.PHONY: demo test test-quick lint setup ocr-base benchmark test-open-webui generated constraints

demo: setup
	$(BIN)/harness demo

test: setup .venv/dev-installed
	$(BIN)/pytest -n 2 --dist loadfile $(ARGS)

test-quick: .venv/dev-installed
	$(BIN)/pytest -n 2 --dist loadfile -m "not slow" $(ARGS)

lint: .venv/dev-installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(DENO) fmt --check
	$(DENO) lint
	$(DENO) check harness/targets/browser/scripts harness/report/static harness/review/web/static

setup: .venv/installed
	@sh scripts/install_system_packages.sh $(BIN)
	$(BIN)/python scripts/fetch_ocr_models.py
	$(BIN)/harness doctor --fetch

ocr-base:
	bash scripts/make_ocr_base.sh

benchmark: setup .venv/dev-installed
	$(INSTALL) --group benchmark
	$(BIN)/python -m benchmarks.speed.run $(ARGS)

test-open-webui: setup .venv/dev-installed
	$(BIN)/python -m tests.chats.open_webui .tools/open-webui

generated: .venv/dev-installed
	$(BIN)/python scripts/update_messages.py
	$(BIN)/python scripts/generate_reference.py
	$(BIN)/python scripts/bundle_page_scripts.py

constraints: $(UV)
	$(UV) pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate \
		--all-extras --group dev --group benchmark pyproject.toml -o constraints.txt

$(UV):
	$(PYTHON) -m pip install --quiet --target .tools uv

# PyTorch's CPU build is gigabytes smaller, but its index is not reachable everywhere.
.venv/installed: pyproject.toml constraints.txt | $(UV)
	$(UV) venv --quiet --allow-existing --python $(PYTHON) .venv
	@$(BIN)/python -c 'import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 14))' || \
		$(UV) venv --quiet --clear --python '$(PYTHON_VERSIONS)' .venv
	@echo "Installing the Python packages. The first time, this takes a few minutes."
	@UV_HTTP_RETRIES=0 $(INSTALL) --torch-backend cpu -e '.[demo]' 2>/dev/null || $(INSTALL) -e '.[demo]'
	@touch $@

.venv/dev-installed: .venv/installed
	$(INSTALL) -e '.[demo,cluster]' --group dev
	@touch $@
