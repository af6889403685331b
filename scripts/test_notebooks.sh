#!/usr/bin/env bash
# Run nbdev_test and count the notebooks: it prints no count, and succeeds when it finds none.
set -uo pipefail
cd "$(dirname "$0")/.."
log=$(mktemp)
trap 'rm -f "$log"' EXIT

# Download once, before the workers start. This also prints what will be skipped, which nbdev_test would hide.
python -c '
from fsoabsa.data.benchmarks import data_available
from fsoabsa.encoders.transformer import load_encoder
data_available()
load_encoder()' || exit 1
[ -n "$(type -P "${FSOABSA_CHROMIUM:-chromium}" chromium-browser google-chrome)" ] ||
  echo "SKIPPED the report in a browser: install Chromium, or name it in FSOABSA_CHROMIUM."

OMP_NUM_THREADS=1 PYTHONUNBUFFERED=1 nbdev_test --n_workers 2 --do_print 2>&1 | tee "$log" | grep -v '^Starting '
status=${PIPESTATUS[0]}

total=$(find nbs -name '*.ipynb' -not -path '*/.*' | wc -l)
completed=$(grep -o -- '- Completed ' "$log" | wc -l)
raised=$(sed -n '/^nbdev Tests Failed/,$p' "$log" | grep -c '^[[:space:]].*\.ipynb$')
passed=$((completed - raised))
echo "notebooks: $passed passed, $((total - passed)) failed"
[ "$status" -eq 0 ] && [ "$total" -gt 0 ] && [ "$passed" -eq "$total" ]
