name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-24.04 # which has Firefox and geckodriver, and webkit2gtk-driver to install
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      # .ci/run installs desktop MicroPython and actionlint with micromamba.
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: .ci/run
        env:
          PICOMIND_CHROMIUM: google-chrome # on Ubuntu, the package chromium is a snap

  # What a plain install gives: playing, scripts, and the files that flash and uf2 send.
  other-systems:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - run: pip install -c constraints.txt --only-binary ":all:" -e .
      - run: picomind run docs/demo.txt --guided
      - run: pip install -c constraints.txt -e ".[lab,dev]"
      - run: pytest -n auto -m "not long" tests/board tests/game tests/promises tests/sim tests/ui tests/tools/test_uf2.py
        env:
          CI: "" # so that tests skip, and do not fail, without desktop MicroPython and its stubs

  emulated-pico:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    env:
      PICOMIND_UF2: ${{ github.workspace }}/RPI_PICO.uf2
      PICOMIND_2_UF2: ${{ github.workspace }}/RPI_PICO2.uf2
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
          cache: pip
      - run: pip install -e ".[lab,dev]"
      - run: make emulator
      - shell: bash
        run: |
          python -m picomind_tools.install.stock | while read -r address; do
            name=${address##*/}
            curl --fail --location --retry 3 --output "${name%%-*}.uf2" "$address"
          done
      - run: pytest -n auto tests/device
