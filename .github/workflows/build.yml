name: Test, bundle and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install system packages
        if: runner.os == 'Linux'
        # The runner has both browsers already, and Ubuntu's packages are only stubs for snaps.
        run: bash .ci/install-system-packages chromium firefox-esr wine wine64
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - run: python run.py test
        env:
          # Where this is true, a test fails instead of skipping when a program it needs is absent.
          CI: ${{ runner.os == 'Linux' && 'true' || '' }}
      - run: python run.py bundle

      - name: Try the archive
        if: runner.os == 'Linux'
        run: |
          tar -xzf dist/*.tar.gz -C "$RUNNER_TEMP"
          python packaging/smoke_test.py "$RUNNER_TEMP/wordsearch-studio"
      - name: Try the installer
        shell: pwsh
        if: runner.os == 'Windows'
        run: |
          Start-Process (Get-Item dist/*-setup.exe).FullName /S -Wait
          python packaging/smoke_test.py "$env:LOCALAPPDATA/Programs/Wordsearch Studio"
      - name: Try the disk image
        if: runner.os == 'macOS'
        run: |
          hdiutil attach -nobrowse -mountpoint "$RUNNER_TEMP/image" dist/*.dmg
          codesign --verify --deep --strict "$RUNNER_TEMP/image/Wordsearch Studio.app"
          python packaging/smoke_test.py "$RUNNER_TEMP/image/Wordsearch Studio.app/Contents/MacOS"

      - uses: actions/upload-artifact@v4
        with:
          name: wordsearch-studio-${{ runner.os }}
          path: dist/wordsearch-studio-*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: downloads
          merge-multiple: true
      - name: Attach the downloads to the tag's release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" downloads/* --clobber
