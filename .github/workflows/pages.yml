name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: pip install -c constraints.txt -e .
      - name: Write the site, with each chip's MicroPython
        shell: bash # which fails if any part of a pipe does
        run: |
          python -m picomind_tools.install.stock |
            xargs -n 1 curl --fail --location --retry 3 --remote-name --create-dirs --output-dir build/stock
          images=(build/stock/*.uf2)
          picomind web --out build/site "${images[@]/#/--micropython=}"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/site
      - id: deploy
        uses: actions/deploy-pages@v5
