#!/usr/bin/env bash
# Run a command that needs Quarto. Without this check, nbdev would try to install it with sudo.
set -euo pipefail
cd "$(dirname "$0")/.."
export PYTHONPATH="$PWD/scripts" # for site_cells.py

if command -v quarto >/dev/null; then
  exec "$@"
elif command -v micromamba >/dev/null; then
  [ -x .quarto-env/bin/quarto ] || micromamba create --yes --quiet --prefix "$PWD/.quarto-env" -c conda-forge quarto=1.9.38
  exec micromamba run --prefix "$PWD/.quarto-env" "$@"
fi
echo "The site needs Quarto. Install it from https://quarto.org, or install micromamba and run this again." >&2
exit 2
