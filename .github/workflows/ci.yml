name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  ci:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      # The tests install the game on each of these Pythons. The last is the one that runs them.
      - uses: actions/setup-python@v5
        with:
          python-version: |
            3.10
            3.12
            3.13
            3.11
          cache: pip
          cache-dependency-path: constraints.txt
      # It installs the system packages that it needs, through sudo.
      - run: bash .ci/run
