name: test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: make test
        shell: bash -el {0}
        env:
          PIP_EXTRA_INDEX_URL: https://download.pytorch.org/whl/cpu
