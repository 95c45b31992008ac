#!/usr/bin/env bash
# Build the Linux executable so that it runs on old systems, whatever this one is, and take it through the smoke script.
# An executable needs the newest glibc that any of its parts does. So none of them comes from this machine:
# Python is conda-forge's, and the wheels are the manylinux2014 ones. Both are made for glibc 2.17.
# It needs .ci/run to have been run, and micromamba, or another such command in CONDA_COMMAND.
set -euo pipefail
cd "$(dirname "$0")/.."
work=$PWD/build/linux
python=$work/python/bin/python
glibc=2.17

rm -rf "$work"
CONDA_OVERRIDE_GLIBC=$glibc "${CONDA_COMMAND:-micromamba}" create --yes --quiet --prefix "$work/python" \
    --override-channels -c conda-forge python=3.11
uv pip install --quiet --python "$python" --python-platform "x86_64-manylinux_${glibc/./_}" --only-binary :all: \
    --constraints .ci/constraints.txt -r pyproject.toml --group build
LD_LIBRARY_PATH=$work/python/lib "$python" -m PyInstaller --noconfirm --log-level WARN --workpath "$work/parts" build.spec

# PyInstaller lists each library that it packed, in quotes.
needed=$(grep -o "'/[^']*\.so[.0-9]*'" "$work/parts/build/PKG-00.toc" | xargs objdump -T dist/cheese-and-crates |
    grep -o 'GLIBC_[0-9.]*' | sort --version-sort | tail -n 1)
echo "The executable needs $needed."
printf '%s\n' "$needed" "GLIBC_$glibc" | sort --version-sort --check=quiet

xvfb-run -a -s "-screen 0 1280x800x24 -noreset" .venv/bin/python -m scripts.smoke dist/cheese-and-crates
