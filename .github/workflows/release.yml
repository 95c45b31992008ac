name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  # The versions are those that .ci/install put in place.
  UV_NO_SYNC: "1"

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
        python: ["3.11", "3.13"]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - uses: astral-sh/setup-uv@v7
        with:
          python-version: ${{ matrix.python }}

      - name: Check on Linux
        if: runner.os == 'Linux'
        run: bash .ci/run
      - name: Build for Linux, with an old glibc
        if: runner.os == 'Linux' && matrix.python == '3.11'
        run: |
          CONDA_COMMAND="$CONDA/bin/conda" bash scripts/build_for_linux.sh
          mkdir release
          tar -czf release/cheese-and-crates-linux.tar.gz -C dist cheese-and-crates

      # These runners have no OpenGL 3.3, so the window is tested on Linux only.
      - name: Test and build
        if: runner.os != 'Linux'
        run: |
          bash .ci/install
          uv run pytest --ignore tests/views
          uv run pyinstaller --noconfirm build.spec
          mkdir release
      - name: Try the Windows executable
        if: runner.os == 'Windows'
        run: |
          uv run python -m scripts.smoke --no-window dist/cheese-and-crates-cli.exe
          cp dist/*.exe release
      - name: Try the macOS app
        if: runner.os == 'macOS'
        run: |
          uv run python -m scripts.smoke --no-window "dist/Cheese & Crates.app/Contents/MacOS/cheese-and-crates"
          ditto -c -k --keepParent "dist/Cheese & Crates.app" release/cheese-and-crates-macos.zip

      - uses: actions/upload-artifact@v6
        if: matrix.python == '3.11'
        with:
          name: ${{ runner.os }}
          path: release

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: release
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" release/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
