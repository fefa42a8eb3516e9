name: Test and build

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Lint and test
        if: runner.os == 'Linux'
        # The y agrees to sudo, each time that system packages are needed.
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends weston
          .ci/run < <(yes)
      - name: Test
        if: runner.os != 'Linux'
        env:
          PYTHONUTF8: "1"
        run: |
          python -m pip install --editable ".[test]"
          python -m pytest -n auto

  bundle:
    strategy:
      fail-fast: false
      matrix:
        # A Linux bundle runs only where glibc is as new as the one that it was built with.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Build on Linux
        if: runner.os == 'Linux'
        run: packaging/bundle < <(yes)
      - name: Build
        if: runner.os != 'Linux'
        run: |
          python -m pip install --editable ".[bundle]"
          python -m PyInstaller --noconfirm packaging/frozen/osrad.spec
      - name: Try the bundle
        env:
          QT_QPA_PLATFORM: offscreen
          PROGRAM: ${{ runner.os == 'macOS' && 'dist/OSRad Desktop.app/Contents/MacOS/osrad' || runner.os == 'Windows' && 'dist/osrad/osrad.exe' || 'dist/osrad/osrad' }}
        run: python packaging/try_installed.py "$PROGRAM"
      # An artifact keeps neither links nor permissions, so it is packed first.
      - name: Pack
        env:
          FOLDER: ${{ runner.os == 'macOS' && 'OSRad Desktop.app' || 'osrad' }}
        run: tar -C dist -czf "osrad-$RUNNER_OS-$RUNNER_ARCH.tar.gz" "$FOLDER"
      - uses: actions/upload-artifact@v4
        with:
          name: osrad-${{ runner.os }}-${{ runner.arch }}
          path: osrad-*.tar.gz
