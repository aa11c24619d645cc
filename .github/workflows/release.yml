name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  attach:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: pip install -c constraints.txt build -e .
      - run: python -m build --wheel
      - name: Make a file for each of two kits, for every Pico
        shell: bash # which fails if any part of a pipe does
        run: |
          python -m picomind_tools.install.stock |
            xargs -n 1 curl --fail --location --retry 3 --remote-name --create-dirs --output-dir build/stock
          picomind uf2 build/stock/*.uf2 --kit pico-lcd-1.3 --out dist/picomind-pico-lcd-1.3.uf2
          picomind uf2 build/stock/*.uf2 --kit rgb-keypad --out dist/picomind-rgb-keypad.uf2
      - name: Attach them, and the wheel
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" dist/* --clobber
        env:
          GH_TOKEN: ${{ github.token }}
