"""Make the missing records of some named lists of runs, in order. Stop it at any time, and go on later."""

import argparse
import multiprocessing
import sys
import time
import traceback
from dataclasses import replace
from functools import partial

import torch

from fsoabsa.common.errors import InputError
from fsoabsa.experiments.detection.methods import (
    ablations,
    detection_methods,
    fso_on_gpu,
    more_shots,
    on_bert,
    relative_fso,
    trial_rounds,
)
from fsoabsa.experiments.profiles import load_profile
from fsoabsa.experiments.runs import make_missing
from fsoabsa.experiments.sentiment.methods import sentiment_runs, transformer_rows, word_vector_rows


def jobs_of(rows, profile):
    """For each record, the call that makes it. Every row gets its first seed before any gets a second."""
    runs = [run for row in rows for run in row]
    seeds = [run.seed for run in runs]
    runs.sort(key=lambda run: seeds.index(run.seed))
    return {run.path(profile): partial(run.record, profile) for run in runs}


def jobs_of_methods(methods, profile):
    return jobs_of((method.runs() for method in methods), profile)


def for_bert(profile):
    """Where there is a GPU, BERT-base's records go to results/gpu/."""
    return profile.gpu if profile.name == "cpu" and torch.cuda.is_available() else profile


def tables(profile):
    jobs = jobs_of_methods((each.settled(profile) for each in detection_methods(profile).values()), profile)
    jobs |= jobs_of(sentiment_runs(profile).values(), profile)
    if (place := for_bert(profile)).name == "gpu":
        jobs |= jobs_of_methods(fso_on_gpu(profile)[1:], place) | jobs_of(
            sentiment_runs(place).values(), place
        )
    return jobs


RUN_LISTS = {  # in order of worth; a list that depends on trials makes those first
    "fso-trials": lambda at: jobs_of((each.trials() for each in trial_rounds(at)), at),
    "fso-relative": lambda at: jobs_of_methods([relative_fso(at)], at),
    "mimlln-bert": lambda at: jobs_of(transformer_rows(for_bert(at)).values(), for_bert(at)),
    "fso-ablations": lambda at: jobs_of_methods(ablations(relative_fso(at)), at),
    "fso-shots": lambda at: jobs_of_methods(more_shots(relative_fso(at)), at),
    "patience": lambda at: jobs_of([word_vector_rows(at)["patience 10"]], at),
    "as-capsule": lambda at: jobs_of([word_vector_rows(at)["shared attentions"]], at),
    "tables": tables,
    "fso-bert": lambda at: jobs_of_methods([on_bert(relative_fso(at), at)], for_bert(at)),
}


def show(names, profile):
    for name in names:
        print(name)
        for path in RUN_LISTS[name](replace(profile, may_train=False)):
            print(f"  {'done   ' if path.exists() else 'missing'} {path.relative_to(profile.results.parent)}")


def attempt(path, job, failed):
    if path in failed:
        return
    print(time.strftime("%H:%M"), path.stem, flush=True)
    try:
        job()
    except Exception:  # the runs after it may not need what this one lacks
        traceback.print_exc()
        failed.add(path)


def work(names, profile, number=0, workers=1):
    """One worker's share. It exits with an error that names the runs that failed."""
    torch.set_num_threads(max(1, torch.get_num_threads() // workers))
    if torch.cuda.is_available():
        torch.cuda.set_device(number % torch.cuda.device_count())
    jobs, failed = {}, set()
    for name in names:
        print(time.strftime("%H:%M"), f"{name}: any trials that it depends on", flush=True)
        jobs |= RUN_LISTS[name](profile)
    make_missing({path: partial(attempt, path, job, failed) for path, job in jobs.items()})
    if failed:
        sys.exit(f"These runs failed: {', '.join(sorted(path.stem for path in failed))}")


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="LIST", help=f"by default all: {', '.join(RUN_LISTS)}")
    parser.add_argument("--list", action="store_true", help="print the runs, and train nothing")
    parser.add_argument("--workers", type=int, default=1, help="processes, which share the cores and GPUs")
    parser.add_argument("--profile", choices=["cpu", "paper", "smoke"], default="cpu")
    options = parser.parse_args(arguments)
    if unknown := [name for name in options.names if name not in RUN_LISTS]:
        parser.error(f"There is no list {unknown[0]}. Choose from {', '.join(RUN_LISTS)}.")
    if options.workers < 1:
        parser.error("--workers must be at least 1.")
    names, profile = options.names or list(RUN_LISTS), replace(load_profile(options.profile), may_train=True)
    if options.list:
        return show(names, profile)
    if options.workers == 1:
        return work(names, profile)
    process = partial(multiprocessing.get_context("spawn").Process, target=work, daemon=True)
    workers = [process(args=(names, profile, number, options.workers)) for number in range(options.workers)]
    for worker in workers:
        worker.start()
    for worker in workers:
        worker.join()
    return int(any(worker.exitcode for worker in workers))


if __name__ == "__main__":
    try:
        sys.exit(main())
    except InputError as error:
        sys.exit(str(error))
