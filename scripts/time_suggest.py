"""Time `fsoabsa suggest` on files of three sizes, for its study. Run it on an idle machine."""

import tempfile
from pathlib import Path

import pandas as pd

from fsoabsa.common._files import project_root
from fsoabsa.data.benchmarks import alexa_reviews
from fsoabsa.experiments.runs import run_once
from scripts.command_use import command_use

SIZES = 3_000, 100_000, 1_000_000


def seconds(n_rows):
    """Of the whole command, on a CSV of real reviews, each repeated under other numbers."""
    table = pd.read_csv(alexa_reviews(), sep="\t").sample(n_rows, replace=True, random_state=0)
    table["verified_reviews"] += [f" ({row})" for row in range(n_rows)]
    with tempfile.TemporaryDirectory() as folder:
        table.to_csv(Path(folder) / "reviews.csv", index=False)
        return round(command_use(["suggest", "reviews.csv"], folder)["seconds"], 1)


if __name__ == "__main__":
    (path := project_root() / "results" / "default" / "suggest_seconds.json").unlink(missing_ok=True)
    print(
        run_once(path, {"rows": SIZES}, [], lambda: {str(size): seconds(size) for size in SIZES})["metrics"]
    )
