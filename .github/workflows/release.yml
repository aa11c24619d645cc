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
      - name: Join the game for the keypad with each board's MicroPython
        run: |
          python -m picomind_tools.install.stock |
            xargs curl --fail --location --retry 3 --remote-name-all --create-dirs --output-dir build/stock
          for image in build/stock/*.uf2; do
            board=$(basename "${image%%-*}")
            picomind uf2 "$image" --kit rgb-keypad --out "dist/picomind-keypad-${board#RPI_}.uf2"
          done
      - name: Attach them, and the wheel
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" dist/* --clobber
        env:
          GH_TOKEN: ${{ github.token }}
