name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # A bundle needs the glibc that it was built on, so Linux is built in an old container.
        include:
          - { system: linux, os: ubuntu-latest, container: "python:3.11-bookworm" }
          - { system: windows, os: windows-latest }
          - { system: macos, os: macos-latest }
    container: ${{ matrix.container }}
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - if: matrix.system == 'linux'
        run: |
          git config --global --add safe.directory '*'
          .ci/run
      - if: matrix.system != 'linux'
        uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - if: matrix.system == 'windows'
        run: |
          choco install nsis --no-progress
          echo 'C:\Program Files (x86)\NSIS' >>"$GITHUB_PATH"
      - if: matrix.system != 'linux'
        run: |
          python -m pip install -e ".[dev]"
          python -m pytest
          scripts/package ${{ matrix.system }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: |
            dist/*.deb
            dist/*.tar.xz
            dist/*-setup.exe
            dist/*.dmg
          if-no-files-found: error

  newest-python:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.x"
      - run: scripts/test

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" hanoi-desktop* --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
