name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        node: [20, 24]
    env:
      CHROMIUM: /usr/bin/google-chrome
      NEXT_TELEMETRY_DISABLED: 1
      TURBO_TELEMETRY_DISABLED: 1
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
      # The tests kill and restart their servers, so they need programs, and not service containers.
      # With micromamba on PATH they install Redis, Valkey, PostgreSQL, MongoDB and moto from conda-forge.
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: ${{ runner.temp }}/bin/micromamba
          init-shell: none
      - run: npm test
