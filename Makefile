PYTHON ?= python3
PROFILE ?= cpu
BIN := $(CURDIR)/.venv/bin
INSTALLED := .venv/.installed
export PATH := $(BIN):$(PATH)

.PHONY: demo test install lint export docs check-site check-install check-gpu gpu-bundle readme vectors reproduce models

demo: $(INSTALLED)  ## Analyse a few made-up reviews
	@$(BIN)/fsoabsa demo

test: $(INSTALLED)  ## Run every notebook
	@bash scripts/test_notebooks.sh

install: $(INSTALLED)

$(INSTALLED): settings.ini setup.py constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(0 if sys.version_info >= (3, 11) else "fsoabsa needs Python 3.11 or newer: make PYTHON=python3.11")'
	test -x .venv/bin/pip || $(PYTHON) -m venv .venv
	.venv/bin/python -m pip install --quiet --constraint constraints.txt --editable '.[dev,ray,judge]'
	@echo "$(CURDIR)" > "$$(.venv/bin/python -c 'import site; print(site.getsitepackages()[0])')/fsoabsa_scripts.pth"  # lets notebooks import scripts/
	@touch $@

lint: $(INSTALLED)  ## ruff on notebooks and export, strict mypy on the export
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

export: $(INSTALLED)  ## Write fsoabsa/ from the notebooks
	$(BIN)/nbdev_export

docs: $(INSTALLED)  ## Render the site into _docs/
	rm -rf _proc
	@bash scripts/with_quarto.sh nbdev_docs

check-site: $(INSTALLED)  ## Check the links, images and layout of _docs/
	$(BIN)/python scripts/check_site.py

check-install: $(INSTALLED)  ## Use the wheel and a git install in a clean environment
	bash scripts/check_install.sh

check-gpu: $(INSTALLED)  ## Check every method on this machine's GPU, and write results/gpu/check.json
	$(BIN)/python scripts/check_gpu.py

gpu-bundle: $(INSTALLED)  ## Pack that check for a machine without a network
	$(BIN)/python scripts/check_gpu.py --bundle dist/check_gpu.tar.gz

readme: $(INSTALLED)  ## Write README.md from nbs/index.ipynb
	@bash scripts/with_quarto.sh nbdev_readme

vectors: $(INSTALLED)  ## Fetch spaCy's pruned copy of GloVe, which the cpu profile uses
	@bash scripts/stand_in_vectors.sh

STUDIES = $(sort $(wildcard nbs/studies/??_$(STUDY).ipynb nbs/studies/??_$(STUDY)_*.ipynb))
CHOICES = FSOABSA_REPRODUCE=1 FSOABSA_PROFILE=$(PROFILE) FSOABSA_SEED='$(SEED)' FSOABSA_TABLE='$(TABLE)' \
	FSOABSA_METHOD='$(METHOD)' FSOABSA_SETTING='$(SETTING)'

reproduce: $(INSTALLED)  ## Run a study, or all that start so, and train what is missing: make reproduce STUDY=fso PROFILE=paper [TABLE=5] [METHOD=LPN] [SETTING='5-way 2-shot'] [SEED=5] [AGAIN=1] [PLAN=1]
	@test -n "$(STUDIES)" || { echo "Set STUDY to fso or one of:" $$(ls nbs/studies | sed -n 's/^[0-9]*_\(.*\)\.ipynb$$/\1/p'); exit 2; }
	@$(CHOICES) $(BIN)/python scripts/plan_runs.py $(STUDIES) $(if $(AGAIN),--again) $(if $(PLAN),--plan)
ifndef PLAN
	$(CHOICES) $(BIN)/jupyter execute $(if $(filter smoke,$(PROFILE)),,--inplace) --timeout=-1 $(STUDIES)
	$(BIN)/nbdev_clean --fname nbs/studies
endif

models: $(INSTALLED)  ## Build and package the models, then measure them again: make models [ONLY=small] [STEPS=500] [START=packaged]
	$(MAKE) reproduce STUDY=teacher
	$(BIN)/python scripts/build_models.py $(ONLY:%=--only %) $(STEPS:%=--steps %) $(START:%=--start %)
	$(MAKE) reproduce STUDIES='$(sort $(wildcard nbs/studies/[12]*.ipynb))'
