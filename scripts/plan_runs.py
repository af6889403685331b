"""List the runs that some studies would train, how long they take, and which data they lack.

`make reproduce` calls this first, with the studies' paths and the variables that choose a profile. It trains
nothing. With --again it counts the runs that have a record too, and unless --plan is given, sets those aside.
"""

import argparse
import json
import os
import shutil
import statistics
import sys
import time
from collections import defaultdict
from contextlib import ExitStack, suppress
from pathlib import Path
from unittest.mock import patch

import matplotlib
import pandas as pd
from huggingface_hub import try_to_load_from_cache
from IPython.utils.capture import capture_output

from fsoabsa.common.errors import InputError
from fsoabsa.common.files import project_root
from fsoabsa.data.downloads import cache_folder
from fsoabsa.encoders import word_vectors
from fsoabsa.experiments.detection.comparison import Method
from fsoabsa.experiments.profiles import _ENCODERS, Profile, load_profile
from fsoabsa.experiments.runs import RecordedRun, read_record

WRITERS = "runs.make_missing", "tables.save_table", "plots.save_figure"
RECORDERS = "runs.run_once", "detection.comparison.run_once", "sentiment.comparison.run_once"


def cells(study):
    notebook = json.loads(study.read_bytes())
    return ["".join(cell["source"]) for cell in notebook["cells"] if cell["cell_type"] == "code"]


def rehearse(studies):
    """Run the studies with nothing trained or saved, and note what they ask for.

    Returns the pairs of a run and its profile, the tables' numbers, and the trials that choose a recipe.
    """
    matplotlib.use("agg")
    with ExitStack() as stack:
        for name in WRITERS:
            stack.enter_context(patch(f"fsoabsa.experiments.{name}"))
        for name in RECORDERS:
            stack.enter_context(patch(f"fsoabsa.experiments.{name}", lambda path, *_: read_record(path)))
        runs, tables, methods = (
            stack.enter_context(patch.object(owner, name, autospec=True, side_effect=getattr(owner, name)))
            for owner, name in ((RecordedRun, "is_chosen"), (Profile, "for_table"), (Method, "winner"))
        )
        stack.enter_context(capture_output())
        for study in studies:
            names = {}
            for cell in cells(study):
                with suppress(Exception):  # a cell that reads a missing record
                    exec(cell, names)
    return (
        [call.args for call in runs.call_args_list if call.args[1].may_train],
        {call.args[1] for call in tables.call_args_list} - {None},
        {run.name for call in methods.call_args_list for run in call.args[0].trials()},
    )


def check_choices(runs, tables, profile):
    """Refuse a choice that matches no run."""
    if profile.table not in (None, *tables):
        known = f"Choose from {sorted(tables)}." if tables else "Leave TABLE out."
        raise InputError(f"There are no runs of Table {profile.table} here. {known}")
    values_of = {"METHOD": lambda run: [run.method], "SETTING": lambda run: run.columns()}
    for name, values in (values_of | {"SEED": lambda run: [run.seed]}).items():
        if (choice := getattr(profile, name.lower())) is not None:
            known = dict.fromkeys(value for run in runs for value in values(run))
            if choice not in known:
                others = "".join(f"\n  {value}" for value in known)
                remedy = f"Choose from:{others}" if known else f"Leave {name} out."
                raise InputError(f"No run that this machine can train has {name}={choice}. {remedy}")
            runs = [run for run in runs if choice in values(run)]


def chosen_runs(studies, again=False):
    """The runs to train, by the record's path, each with its profile."""
    profile, sources = load_profile(), {study: "\n".join(cells(study)) for study in studies}
    narrowed = (profile.table, profile.method, profile.setting, profile.seed) != (None,) * 4
    for study, source in sources.items():
        if "load_profile()" not in source and (profile.name != "cpu" or narrowed or again):
            raise InputError(
                f"{study.name} has no runs to choose from, and ignores PROFILE. It would need load_profile()."
            )
    asked, tables, trials = rehearse([study for study in studies if "load_profile()" in sources[study]])
    check_choices([run for run, _ in asked], tables, profile)

    def is_due(run, place):
        # Another winner of the trials would outdate every row that follows from them.
        return not run.path(place).exists() or (
            again and (run.name not in trials or run.method == profile.method)
        )

    return {
        run.path(place): (run, place) for run, place in asked if run.is_chosen(place) and is_due(run, place)
    }


def minutes(run, records):
    """The median time of the records most like a run, scaled by a detector's steps; NaN if there are none."""
    encoder, times = "en_core_web_lg" if "glove" in run.encoder else run.encoder, defaultdict(list)
    for record in records:
        known = record["configuration"]
        if (known.get("encoder") or known["transformer"] or known["vectors"]) in (encoder, run.encoder):
            steps = known.get("training", {}).get("steps")
            scale = run.training.steps / steps if steps and run.training.steps else 1
            times[known["method"] == run.method].append(scale * record["wall_seconds"] / 60)
    return statistics.median(times[True] or times[False] or [float("nan")])


def estimates(runs):
    """A row for each run, with its minutes on either kind of machine."""
    records = defaultdict(list)
    for kind in {run.kind for run in runs}:
        for record in map(read_record, project_root().glob(f"results/*/{kind}/*.json")):
            records[kind, "GPU" if record["hardware"]["gpu"] else "CPU"].append(record)
    return pd.DataFrame(
        {"method": run.method, "encoder": run.encoder, "first setting": run.columns()[0], "seed": run.seed}
        | {f"{device} minutes": minutes(run, records[run.kind, device]) for device in ("CPU", "GPU")}
        for run in runs
    )


def missing_data(runs):
    """What the runs read and this machine lacks, each with where it comes from."""
    folders = [cache_folder(), Path(os.environ.get("FSOABSA_DATA") or cache_folder()).expanduser()]
    missing = {
        source.name: source.url
        for run in runs
        for source in run.sources()
        if not any((folder / source.name).is_file() for folder in folders)
    }
    hub = {
        name: (repository, "config.json", revision)
        for name, (repository, revision) in _ENCODERS.items()
        if revision
    }
    for name, archive in word_vectors._GLOVE_ARCHIVES.items():
        hub[name] = "stanfordnlp/glove", archive, word_vectors._GLOVE_REVISION
    for name in sorted(
        {name for run in runs for name in (run.encoder, getattr(run, "vectors", run.encoder))}
    ):
        if name in hub and not try_to_load_from_cache(*hub[name][:2], revision=hub[name][2]):
            missing[name] = f"{hub[name][0]} on the Hugging Face hub"
        if name == "en_core_web_lg" and not (cache_folder() / word_vectors._STAND_IN_FILE).is_file():
            missing[name] = "`make vectors`, which you must run first"
    return missing


def describe(runs):
    if not runs:
        return "Every chosen run that this machine can train has a record. AGAIN=1 runs them again."
    table = estimates(runs)
    lines = [
        table.to_string(index=False, float_format="{:.0f}".format, na_rep="-"),
        f"Runs to train: {len(runs)}.",
    ]
    for device, machine in (("CPU", "a small CPU"), ("GPU", "a shared data-centre GPU")):
        if len(timed := table[f"{device} minutes"].dropna()):
            lines.append(f"On {machine}, {len(timed)} of them take roughly {timed.sum() / 60:,.1f} hours.")
    lines.append(
        "The times are those of like records. Larger episodes take longer, and trials may lead to more."
    )
    lines += [f"Not on this machine: {name}, from {origin}" for name, origin in missing_data(runs).items()]
    return "\n".join(lines)


def set_aside(chosen):
    """Move the chosen runs' records, and any checkpoints that they kept, to where no study looks."""
    stamp = time.strftime("%Y-%m-%d_%H-%M-%S")
    for path, (run, place) in chosen.items():
        if path.exists():
            folder = place.checkpoints / "replaced" / stamp / path.parent.relative_to(place.results)
            folder.mkdir(parents=True, exist_ok=True)
            files = [*path.parent.glob(f"{run.name}.*"), *place.checkpoints.glob(f"{run.name}.*.pt")]
            for file in files:
                shutil.move(file, folder / file.name)
            print(f"Set aside: {folder / path.name}")


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("studies", nargs="+", type=Path)
    parser.add_argument("--again", action="store_true")
    parser.add_argument("--plan", action="store_true")
    options = parser.parse_args(arguments)
    chosen = chosen_runs(options.studies, options.again)
    if load_profile().name != "smoke" and any(
        "load_profile()" in each.read_text("utf-8") for each in options.studies
    ):
        print(describe([run for run, _ in chosen.values()]))
    if options.again and not options.plan:
        set_aside(chosen)


if __name__ == "__main__":
    try:
        main()
    except InputError as error:
        sys.exit(str(error))
