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
        python: ["3.11", "3.13", "3.14"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - name: Test on Linux
        if: runner.os == 'Linux'
        # One Python also lints. The y agrees to sudo, each time that system packages are needed.
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends weston
          ${{ matrix.python == '3.11' && '.ci/run' || 'packaging/test' }} < <(yes)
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
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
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
      - uses: actions/upload-artifact@v7
        with:
          name: osrad-${{ runner.os }}-${{ runner.arch }}
          path: osrad-*.tar.gz
