#!/usr/bin/env bash
# Build the Windows executables on Debian, and take them through the smoke script.
# It needs uv, micromamba, and the packages wine, wine64, xvfb, xdotool and x11-utils.
set -euo pipefail
cd "$(dirname "$0")/.."
work=${1:-$PWD/build/wine}
python=$work/python
mkdir -p "$work"

export LC_ALL=C.UTF-8 WINEPREFIX=$work/prefix WINEDEBUG=-all WINEPATH="Z:$python/Library/bin"
# With Wine's own xinput, importing Arcade crashes.
export WINEDLLOVERRIDES="mscoree=;mshtml=;winedbg.exe=d;xinput1_4=d"

if [ ! -e "$python/python.exe" ]; then
    # Python 3.12 crashes in Wine 8.
    micromamba create --yes --quiet --prefix "$python" --platform win-64 -c conda-forge python=3.11
    rm -rf "${python:?}/lib"
fi
uv pip install --quiet --target "$python/Lib/site-packages" --python-platform x86_64-pc-windows-msvc \
    --python-version 3.11 --only-binary :all: --constraints .ci/constraints.txt -r pyproject.toml --group build

# shellcheck disable=SC2016
xvfb-run -a -s "-screen 0 1280x800x24 -noreset" bash -euo pipefail -c '
    wine "$1/python/python.exe" -m PyInstaller --noconfirm --log-level WARN --workpath "Z:$1/build" build.spec < /dev/null 2>&1 | grep -v ^ALSA
    unset WINEPATH
    uv run python -m scripts.smoke dist/cheese-and-crates-cli.exe --windowed dist/cheese-and-crates.exe --wine 2>&1 | grep -v ^ALSA
' bash "$work"
ls -l dist/*.exe
