name: Test and bundle

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install system packages
        if: runner.os == 'Linux'
        # The runner has Chrome already, and Ubuntu's chromium package is only a stub for a snap.
        run: |
          sudo apt-get update
          sed 's/ chromium / /' .ci/system-packages.txt | xargs sudo apt-get install -y
      - run: python run.py test
      - run: python run.py bundle
      - run: python packaging/smoke_test.py dist/wordsearch-studio
      - uses: actions/upload-artifact@v4
        with:
          name: wordsearch-studio-${{ runner.os }}
          path: dist/wordsearch-studio-*
