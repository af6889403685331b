#!/usr/bin/env bash
# Run the guides' commands with whichever fsoabsa is installed, in a scratch folder.
set -euo pipefail
clone=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'cd / && rm -rf "$scratch"' EXIT
cd "$scratch"

cp "$clone/nbs/guide/aspects.yaml" .
python -c 'import shutil; from fsoabsa.data.benchmarks import alexa_reviews; shutil.copy(alexa_reviews(), ".")'
set -x
fsoabsa demo
head -n 20 amazon_alexa.tsv >few.tsv
for model in "$clone"/fsoabsa/joint/models/*/; do
  fsoabsa analyze few.tsv --aspects aspects.yaml --model "$(basename "$model")" --out "$(basename "$model").csv"
done
fsoabsa suggest amazon_alexa.tsv --out suggested.yaml
fsoabsa teach amazon_alexa.tsv --aspects suggested.yaml --sheet-out questions.xlsx
fsoabsa analyze amazon_alexa.tsv --aspects aspects.yaml --out out.jsonl --report report.html --by variation --date-column date
fsoabsa check amazon_alexa.tsv --aspects aspects.yaml --out checks.xlsx
fsoabsa sample amazon_alexa.tsv --aspects aspects.yaml --size 150 --out to_label.csv
python - "$clone/nbs/guide/alexa_model_labels.csv" <<'PYTHON'
import sys

import pandas as pd

marks = pd.read_csv(sys.argv[1], keep_default_na=False)
reviews = pd.read_csv("amazon_alexa.tsv", sep="\t", keep_default_na=False)["verified_reviews"]
marks.insert(1, "review", reviews[marks["row"]].to_numpy())
marks.to_csv("labels.csv", index=False)
PYTHON
fsoabsa evaluate labels.csv --aspects aspects.yaml --mistakes 3
fsoabsa train labels.csv --aspects aspects.yaml --out my_model --steps 10
fsoabsa analyze amazon_alexa.tsv --aspects aspects.yaml --model my_model --out results.xlsx --report report.html
