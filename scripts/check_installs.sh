#!/usr/bin/env bash
# Install the game outside the checkout, from a wheel and from a git URL, and take each through the smoke script.
set -euo pipefail
cd "$(dirname "$0")/.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
uv build --quiet --out-dir "$work"
for source in "$work"/*.whl "git+file://$PWD"; do
    uv venv --quiet --clear "$work/venv"
    uv pip install --quiet --python "$work/venv" "$source"
    xvfb-run -a -s "-screen 0 1280x800x24 -noreset" uv run python -m scripts.smoke "$work/venv/bin/cheese-and-crates"
done
