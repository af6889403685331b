#!/usr/bin/env bash
# Install the committed code as a user would, outside the clone, and run the guides' commands.
set -euo pipefail
cd "$(dirname "$0")/.."
clone=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export FSOABSA_CACHE=$scratch/cache

"$clone/.venv/bin/python" -m venv environment
export PATH=$scratch/environment/bin:$PATH
git clone --quiet "$clone" source
pip wheel --quiet --no-deps --wheel-dir wheels ./source
pip install --quiet wheels/*.whl
if pip list 2>/dev/null | grep -E '^(nbdev|fastcore) '; then exit 1; fi

bash "$clone/scripts/check_commands.sh"

pip uninstall --quiet --yes fsoabsa
pip install --quiet "git+file://$clone"
fsoabsa demo
