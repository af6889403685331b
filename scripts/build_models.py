"""Build the packaged models, and copy them into the package with their records.

`make models` calls this. Stop it at any time: the same command carries on from checkpoints/models/.
"""

import argparse
import json
import shutil
from dataclasses import replace

import torch
from safetensors.torch import load_file, save_file

from fsoabsa.common.files import project_root, sha256_of
from fsoabsa.experiments.joint.calibration import calibrate, validation_tasks
from fsoabsa.experiments.joint.recipe import RECIPES, recipe_record
from fsoabsa.experiments.runs import read_record
from fsoabsa.joint.configuration import CONFIG_FILE, PACKAGED, WEIGHTS_FILE
from fsoabsa.joint.folder import load_model

BUILT, RESULTS = project_root() / "checkpoints" / "models", project_root() / "results"


def package(name, folder):
    for target in (PACKAGED / name, RESULTS / name):
        target.mkdir(exist_ok=True)
    for file in (CONFIG_FILE, WEIGHTS_FILE):
        shutil.copy(folder / file, PACKAGED / name)
    shutil.copy(folder / "training.json", RESULTS / name)


def from_packaged(recipe, root):
    """The recipe, to start from its own packaged weights, with the packaged teacher."""
    if not (root / "packaged").exists():  # a copy, since packaging replaces them
        shutil.copytree(PACKAGED, root / "packaged")
    return replace(
        recipe, start=f"packaged/{recipe.name}", teacher=recipe.teacher and f"packaged/{recipe.teacher}"
    )


def recalibrate(name, context):
    """Calibrate a packaged model again in place, for a context, and leave its encoder as it is."""
    model, weights = load_model(name), PACKAGED / name / WEIGHTS_FILE
    model.encoder.context = context
    figures = calibrate(model, model.encoder, validation_tasks(), shares=[1.0])
    moved = "offset", "scalars.log_detection_temperature", "word_sentiment.output.bias"
    save_file(load_file(weights) | {key: model.state_dict()[key] for key in moved}, weights)
    stated = {
        "weights_sha256": sha256_of(weights),
        "weights_bytes": weights.stat().st_size,
        "context": context,
    }
    config, path = PACKAGED / name / CONFIG_FILE, RESULTS / name / "training.json"
    config.write_text(json.dumps(json.loads(config.read_bytes()) | stated, indent=1) + "\n")
    record = read_record(path)
    record["configuration"]["context"] = context
    record["metrics"] |= {"calibration": figures, "weights_sha256": stated["weights_sha256"]}
    path.write_text(json.dumps(record, indent=1) + "\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=[recipe.name for recipe in RECIPES], help="one model, not all")
    parser.add_argument("--steps", type=int, help="in place of each recipe's")
    parser.add_argument(
        "--start",
        choices=["hub", "packaged"],
        default="hub",
        help="'packaged' carries on from today's weights; with --steps 0 it only calibrates them",
    )
    options = parser.parse_args()
    torch.set_flush_denormal(True)
    root = BUILT / f"{options.start}_{'all' if options.steps is None else options.steps}_steps"
    for recipe in (each for each in RECIPES if options.only in (None, each.name)):
        print(f"Building {recipe.name}", flush=True)
        if options.start == "packaged" and options.steps == 0:
            recalibrate(recipe.name, recipe.context)
            continue
        recipe = replace(recipe, steps=options.steps or recipe.steps)
        recipe_record(from_packaged(recipe, root) if options.start == "packaged" else recipe, root)
        package(recipe.name, root / recipe.name)
