"""Say how many runs some studies would train, and about how long they take. It trains and saves nothing.

`make reproduce` calls this first, with the studies' paths and the variables that choose a profile.
"""

import json
import re
import statistics
import sys
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from unittest.mock import patch

import matplotlib
import torch
from IPython.utils.capture import capture_output

from fsoabsa.common._files import project_root
from fsoabsa.common.errors import InputError
from fsoabsa.experiments.profiles import load_profile
from fsoabsa.experiments.runs import read_record


def missing_runs(studies):
    """The runs that the studies ask for and that have no record, by the record's path."""
    asked = {}
    matplotlib.use("agg")
    with (
        patch("fsoabsa.experiments.runs._run_missing", asked.update),
        patch("fsoabsa.experiments.runs.run_once", lambda path, *_: read_record(path)),
        patch("fsoabsa.experiments.tables.save_table"),
        patch("fsoabsa.experiments.claims.save_claims"),
        patch("fsoabsa.experiments.plots.save_figure"),
        capture_output(),
    ):
        for study in studies:
            names = {}
            for cell in json.loads(study.read_bytes())["cells"]:
                if cell["cell_type"] == "code":
                    with suppress(Exception):  # a cell that reads a missing record
                        exec("".join(cell["source"]), names)
    return {path: job.args[0] for path, job in asked.items() if not path.exists()}


def seconds(run, records):
    """The device and median time of the recorded runs most like this one, scaled by a detector's steps."""

    def likeness(record):
        known = record["configuration"]
        encoder = known.get("encoder") or known["transformer"] or known["vectors"]
        same_encoder = encoder in (run.encoder, "en_core_web_lg" if "glove" in run.encoder else None)
        same_device = bool(record["hardware"]["gpu"]) == torch.cuda.is_available()
        return same_encoder, same_device, known["method"] == run.method

    def scaled(record):
        steps = record["configuration"].get("training", {}).get("steps")
        return record["wall_seconds"] * (run.training.steps / steps if steps and run.training.steps else 1)

    best = max(map(likeness, records))
    alike = [record for record in records if likeness(record) == best]
    return "a GPU" if alike[0]["hardware"]["gpu"] else "a small CPU", statistics.median(map(scaled, alike))


def duration(times):
    hours = sum(times) / 3600
    return f"{hours:,.0f} hours" if hours >= 1.5 else f"{60 * hours:.0f} minutes"


def plan(studies):
    runs = missing_runs(studies)
    if not runs:
        return "No run that this machine can train is missing for this choice of profile, table and seed."
    records = {
        kind: [read_record(path) for path in project_root().glob(f"results/*/{kind}/*.json")]
        for kind in {path.parent.name for path in runs}
    }
    count = f"Runs to train: {len(runs)}, with the seeds {sorted({run.seed for run in runs.values()})}."
    if not all(records.values()):
        return count
    times = defaultdict(list)
    for path, run in runs.items():
        device, taken = seconds(run, records[path.parent.name])
        times[device].append(taken)
    estimates = (f"{len(own)} take roughly {duration(own)} on {device}" for device, own in times.items())
    return (
        f"{count} Going by the recorded runs, {', and '.join(estimates)}; larger episodes take longer.\n"
        "SEED=N trains one seed, TABLE=N one table of a study, and PLAN=1 only prints this. "
        "You can stop at any time, and go on later."
    )


if __name__ == "__main__":
    papers = [Path(name) for name in sys.argv[1:] if re.search("_(fso|mimlln)_", Path(name).name)]
    try:
        if load_profile().name != "smoke" and papers:
            print(plan(papers))
    except InputError as error:
        sys.exit(str(error))
