name: conformance

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  project:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        python: ["3.11", "3.12", "3.13"]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - run: pip install tox
      - run: tox -e lint,tests

  matrix:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        framework: [scipy, jax, tensorflow, torch, paddle, iree]
        shard: [1, 2]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/cache@v4
        with:
          path: ~/.cache/conformance/truth
          key: truth-${{ matrix.shard }}-${{ hashFiles('conformance/ops/**', 'conformance/oracle/**', 'specs/**') }}
      - run: pip install tox
      - run: tox -e ${{ matrix.framework }} -- --shard ${{ matrix.shard }}/2
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: part-${{ matrix.framework }}-${{ matrix.shard }}
          path: reports/parts/${{ matrix.framework }}/results.json

  report:
    needs: matrix
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    outputs:
      built: ${{ steps.pages.outcome == 'success' }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v4
        with:
          pattern: part-*
          path: reports/parts
      - run: pip install tox
      - run: tox -e report
      - if: ${{ !cancelled() }}
        run: rm -r reports/parts && cat reports/summary.md >> "$GITHUB_STEP_SUMMARY"
      - id: pages
        if: ${{ !cancelled() && hashFiles('reports/index.html') != '' }}
        uses: actions/upload-pages-artifact@v3
        with:
          path: reports

  publish:
    needs: report
    if: ${{ !cancelled() && needs.report.outputs.built == 'true' && github.ref == 'refs/heads/main' }}
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
