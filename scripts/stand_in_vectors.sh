#!/usr/bin/env bash
# Write the word vectors of spaCy's en_core_web_lg into the project's cache, in GloVe's text format.
# spaCy is needed only for this, so it lives in an environment that is removed afterwards.
set -euo pipefail
cd "$(dirname "$0")/.."

target=$(.venv/bin/python -c 'from fsoabsa.data.downloads import cache_folder; print(cache_folder())')
target=$target/vectors/en_core_web_lg-3.8.0.txt
if [ -f "$target" ]; then
  echo "The stand-in vectors are already in $target"
  exit 0
fi
if ! command -v micromamba >/dev/null; then
  echo "The stand-in vectors come from conda-forge. Install micromamba and run this again." >&2
  exit 2
fi

scratch=$(mktemp -d)
partial=$target.$$.partial
trap 'rm -rf "$scratch" "$partial"' EXIT
mkdir -p "$(dirname "$target")"

# With a root prefix of its own, the downloaded packages are removed too.
micromamba create --yes --quiet --root-prefix "$scratch/root" --prefix "$scratch/environment" \
  -c conda-forge python=3.11 spacy-model-en_core_web_lg=3.8.0 click # spaCy imports click without requiring it

"$scratch/environment/bin/python" -I - "$partial" <<'PYTHON'
import sys

import spacy

vocabulary = spacy.load("en_core_web_lg").vocab
table = vocabulary.vectors.data
numbers = " %.5g" * table.shape[1] + "\n"
with open(sys.argv[1], "w", encoding="utf-8", newline="\n") as file:
    for key, row in vocabulary.vectors.key2row.items():
        word = vocabulary.strings[key]
        if word.split() == [word.lower()]:  # lower-case, and without white space
            file.write(word + numbers % tuple(table[row].tolist()))
PYTHON

mv "$partial" "$target"
echo "Wrote $(wc -l <"$target") words to $target"
