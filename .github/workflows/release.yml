# A tag makes a draft release and the artifact "site". A maintainer publishes them.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    uses: ./.github/workflows/test.yml

  page:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: "22"
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: pig-cli/web/build pig.html
      - uses: actions/upload-artifact@v7
        with:
          name: page
          path: pig.html

  archive:
    needs: page
    strategy:
      matrix:
        os: [ubuntu-latest, macos-latest, macos-15-intel, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: "22"
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/download-artifact@v8
        with:
          name: page
          path: downloads
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      # With musl linked in, the Linux programs need no particular glibc.
      - if: runner.os == 'Linux'
        run: rustup target add x86_64-unknown-linux-musl && .ci/archive downloads x86_64-unknown-linux-musl
      - if: runner.os != 'Linux'
        run: .ci/archive downloads
      - uses: actions/upload-artifact@v7
        with:
          name: archive-${{ matrix.os }}
          path: downloads/pig-*

  wheel:
    strategy:
      matrix:
        os: [ubuntu-latest, macos-latest, macos-15-intel, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: "22"
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: .ci/wheel downloads
      - run: python -m pip install downloads/*.whl && python examples/learner.py
      - uses: actions/upload-artifact@v7
        with:
          name: wheel-${{ matrix.os }}
          path: downloads/*.whl

  draft:
    needs: [test, archive, wheel]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v8
        with:
          path: downloads
          merge-multiple: true
      - run: .ci/assemble downloads
      - uses: actions/upload-artifact@v7
        with:
          name: site
          path: downloads/site
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes downloads/pig* downloads/SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
