"""Check the package on a GPU: agreement with the CPU, speed, and a few steps and a resume of every method.

It needs no Jupyter, data or network. Without a GPU it is a rehearsal, which compares the CPU with itself.
"""

import argparse
import copy
import json
import random
import re
import subprocess
import sys
import tarfile
import tempfile
import time
import traceback
from dataclasses import replace
from functools import partial
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import torch
from huggingface_hub import hf_hub_download

from fsoabsa import Analyzer, suggest, teach
from fsoabsa.app.fine_tuning import fine_tune
from fsoabsa.app.labels import LabelledReview, Labels
from fsoabsa.common.errors import ModelError
from fsoabsa.encoders.transformer import DEFAULT_ENCODER, DEFAULT_REVISION, choose_device, tiny_encoder
from fsoabsa.experiments.detection.methods import detection_methods
from fsoabsa.experiments.profiles import Profile, load_profile
from fsoabsa.experiments.runs import run_once
from fsoabsa.experiments.sentiment.methods import sentiment_runs
from fsoabsa.joint.folder import load_model
from fsoabsa.joint.model import JointModel

ROOT = Path(__file__).resolve().parents[1]
FULL, HALF = 1e-3, 1e-2  # the largest difference allowed in float32, and in half precision
ASPECTS = {"battery": ["Dies before lunch."], "sound": ["The bass is superb."], "price": ["Far too dear."]}
STEPS = 4


def within(tolerance, found, expected):
    """The largest difference, relative to the largest value if that is above 1."""
    found, expected = (torch.as_tensor(each).detach().cpu().double() for each in (found, expected))
    difference = float((found - expected).abs().max() / expected.abs().max().clamp(min=1))
    assert difference <= tolerance, f"a difference of {difference:.2g}, where {tolerance} is allowed"
    return float(f"{difference:.2g}")


def reviews(count):
    """Distinct made-up sentences of about 20 tokens."""
    generator, opinions = random.Random(0), ["wonderful", "terrible", "fine", "not good", "a letdown"]
    clause = "the {} is {}".format
    return [
        f"After {day} days of use I must say that "
        + " but ".join(map(clause, generator.sample(list(ASPECTS), 2), generator.sample(opinions, 2)))
        for day in range(count)
    ]


def tiny_model():
    return JointModel(tiny_encoder()).eval()


def analysis(make_model, aspects=ASPECTS):
    def figures(device):
        torch.manual_seed(0)
        results = Analyzer(aspects, model=make_model(), device=device).analyze(reviews(50), all_aspects=True)
        return [[each.score, *each.polarity.values()] for result in results for each in result.aspects]

    return {"difference": within(HALF, figures(choose_device()), figures("cpu"))}


def throughput():
    analyzer, speeds = Analyzer(ASPECTS, cache_megabytes=0), {}
    texts = reviews(10_000 if torch.cuda.is_available() else 200)
    for name in ("sentences a second, first pass", "sentences a second, second pass"):
        started = time.perf_counter()
        analyzer.analyze(texts)
        speeds[name] = round(len(texts) / (time.perf_counter() - started))
    return speeds


def suggesting():
    found, expected = (suggest(reviews(200), device=each) for each in (choose_device().type, "cpu"))
    assert list(found) == list(expected), f"it suggests {list(found)}, and on the CPU {list(expected)}"
    return {"aspects": len(found)}


def teaching():
    taught = teach(ASPECTS, reviews(200), lambda _: "negative", questions=2)
    assert taught != teach(ASPECTS, reviews(200), lambda _: "skip", questions=2), "no answer was kept"
    return analysis(load_model, taught)


def fine_tuning():
    labelled = [
        LabelledReview(text, {name: "positive" for name in ASPECTS if name in text}) for text in reviews(60)
    ]
    model = tiny_model()
    before, changed = copy.deepcopy(model.state_dict()), []

    def count(*_):  # while it trains, because a model that gains nothing gets its old weights back
        changed.append(
            sum(not torch.equal(now.cpu(), before[name]) for name, now in model.state_dict().items())
        )

    fine_tune(Labels(list(ASPECTS), labelled), model=model, steps=STEPS, progress=count)
    assert changed[-1], "training changed no weight"
    return {"tensors changed": changed[-1]}


def parity(run, outputs):
    """Compare a new model's `outputs` on the CPU and on the device, in float32."""
    torch.manual_seed(0)
    model = run.build(replace(run, mixed_precision=False)).eval()
    with torch.no_grad(), torch.backends.cudnn.flags(enabled=True, allow_tf32=False):
        expected = outputs(model)
        return within(FULL, outputs(model.to(choose_device())), expected)


class KilledError(Exception):
    """Stands for a power cut."""


def resume(run):
    """Train a run once undisturbed, and once killed in its last step; compare the losses."""
    losses, limit = [], None

    def watched(run):
        model = build(run)

        def loss(*arguments):
            value = type(model).loss(model, *arguments)
            if model.training and len(losses) == limit:
                raise KilledError
            losses.extend([value.item()] if model.training else [])
            return value

        model.loss = loss
        return model

    build, run = run.build, replace(run, build=watched)
    with tempfile.TemporaryDirectory() as folder:
        whole, killed = (Profile("check", *[Path(folder, name)] * 3, may_train=True) for name in "ab")
        run.record(whole)
        expected, losses = losses, []
        if not expected:  # a method that is not trained
            return {"steps": 0}
        limit = len(expected) - 1
        try:
            run.record(killed)
        except KilledError:
            losses, limit = [], None
            run.record(killed)
    assert 0 < len(losses) < STEPS, f"the resumed run took {len(losses)} steps"
    return {
        "steps": len(expected),
        "difference after resuming": within(HALF, losses, expected[-len(losses) :]),
    }


def detector(method):
    run = method.runs()[0]
    training = replace(run.training, steps=min(STEPS, STEPS * run.training.steps), validate_every=2)
    run = replace(run, training=training, extras={})
    (episode,) = run.settings[0].episodes(run.pools("multi", "test"), 1)
    difference = parity(run, lambda model: model(model.encode(episode)).scores)
    return {"difference": difference} | resume(run)


def classifier(run):
    one_step_epochs = {"epochs": STEPS, "batch_size": 100, "max_steps": None, "validate_every": None}
    run = replace(run, stages=tuple(replace(stage, **one_step_epochs) for stage in run.stages))
    difference = parity(run, lambda model: model(model.labelled(run.records("test"))[0]).scores)
    return {"difference": difference} | resume(run)


def all_parts():
    smoke = load_profile("smoke")
    classifiers = {name: runs[0] for name, runs in sentiment_runs(smoke).items() if "depth" not in name}
    return {
        "analysis: tiny model": partial(analysis, tiny_model),
        "analysis: packaged model": partial(analysis, load_model),
        "throughput: packaged model": throughput,
        "suggesting: packaged model": suggesting,
        "teaching: packaged model": teaching,
        "fine-tuning: tiny model": fine_tuning,
        **{f"detection: {name}": partial(detector, each) for name, each in detection_methods(smoke).items()},
        **{f"sentiment: {name}": partial(classifier, run) for name, run in classifiers.items()},
    }


class Word(SimpleNamespace):
    """As much of a spaCy token as the package reads, so that the check runs without spaCy."""

    is_space = False

    def __len__(self):
        return len(self.text)


def split_at_spaces(text):
    return [Word(idx=match.start(), text=match[0]) for match in re.finditer(r"\S+", text)]


def check(parts):
    """Each part's outcome. One that fails does not stop the others."""
    outcomes = {}
    for name, part in parts.items():
        try:
            with patch("fsoabsa.encoders.words._tokenizer", lambda: split_at_spaces):
                outcomes[name] = {"status": "passed"} | part()
        except Exception as error:
            traceback.print_exc()
            lacks_encoder = isinstance(error, ModelError) and "packaged" in name
            outcomes[name] = {"status": "skipped" if lacks_encoder else "failed", "reason": repr(error)}
        print(name, outcomes[name], flush=True)
    return outcomes


LIGHT_PACKAGES = (  # which PyTorch images lack
    "pooch platformdirs sentencex defusedxml emoji"
    " chardet dateparser pytz tzlocal json-stream json-stream-rs-tokenizer xlrd"
    " py3langid ftfy wcwidth joblib"
)
LAUNCHER = """cd "$(dirname "$0")"
python3 -m pip install --quiet --no-index --no-deps --upgrade --target site wheels/*.whl
mkdir -p "${HF_HOME:=$PWD/hf}" && cp -rn hub "$HF_HOME"
HF_HOME=$HF_HOME HF_HUB_OFFLINE=1 PYTHONPATH=.:site python3 scripts/check_gpu.py "$@"
"""


def bundle(path, python_version):
    """Pack the check with the tokenizer and small dependencies. The encoder's weights would not fit."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as folder,
        tarfile.open(path, "w:gz", compresslevel=1, dereference=True) as archive,
    ):
        options = f"--quiet --no-deps --only-binary=:all: --python-version {python_version} {LIGHT_PACKAGES}"
        download = [sys.executable, "-m", "pip", "download", "--dest", f"{folder}/wheels", *options.split()]
        subprocess.run(download, check=True)
        Path(folder, "run.sh").write_text(LAUNCHER)
        archive.add(folder, "check_gpu")
        for name in ("fsoabsa", "scripts/check_gpu.py"):
            archive.add(
                ROOT / name,
                f"check_gpu/{name}",
                filter=lambda each: None if "__pycache__" in each.name else each,
            )
        for name in ("config.json", "tokenizer.json", "tokenizer_config.json"):
            file = Path(hf_hub_download(DEFAULT_ENCODER, name, revision=DEFAULT_REVISION))
            archive.add(file, f"check_gpu/hub/{file.relative_to(file.parents[3])}")
    print(f"Wrote {path}, {path.stat().st_size / 2**20:.0f} MiB. Unpack it, and run: sh check_gpu/run.sh")


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, help="the record; by default results/gpu/check.json, on a GPU")
    parser.add_argument("--only", default="", help="check the parts whose names match this pattern")
    parser.add_argument("--bundle", type=Path, help="check nothing, and write an archive for another machine")
    parser.add_argument("--python-version", default="3.12", help="of that machine")
    options = parser.parse_args(arguments)
    if options.bundle:
        return bundle(options.bundle, options.python_version)
    parts = {name: part for name, part in all_parts().items() if re.search(options.only, name)}
    if not parts:
        parser.error(f"no part matches {options.only!r}")
    device = choose_device().type
    out = options.out or (ROOT / "results/gpu/check.json" if device == "cuda" and not options.only else None)
    with tempfile.TemporaryDirectory() as folder:
        configuration = {"device": device, "tolerance": {"float32": FULL, "half precision": HALF}}
        record = run_once(Path(folder, "check.json"), configuration, [], partial(check, parts))
    if out:
        out.parent.mkdir(parents=True, exist_ok=True)
        out.write_text(json.dumps(record, indent=1) + "\n", encoding="utf-8")
    statuses = [outcome["status"] for outcome in record["metrics"].values()]
    print(f"On {device}:", ", ".join(f"{statuses.count(each)} {each}" for each in sorted(set(statuses))))
    return int("failed" in statuses)


if __name__ == "__main__":
    sys.exit(main())
