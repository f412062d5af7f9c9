name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  systems:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "17"
      - run: rustup toolchain install 1.95 --profile default && rustup default 1.95
      - run: .ci/lint
      - run: cargo test --locked --workspace
      - name: Test the Java and Python entries
        run: cargo test --locked --workspace --test entries --test sim -- --ignored

  everything:
    runs-on: ubuntu-latest
    # .ci/run takes its browsers from Debian.
    container: rust:1.95-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - name: Let git use a checkout that another user owns
        run: git config --global --add safe.directory '*'
      - run: .ci/run
