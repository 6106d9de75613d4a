# Builds the game on each system and smoke-tests it there. A tag such as v0.2.0 also drafts a release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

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
        system: [ubuntu-latest, windows-2025, macos-15, macos-15-intel]
        include:
          # A Linux build needs a C library as new as its builder's, and old runners are retired.
          - system: ubuntu-latest
            container: ubuntu:22.04
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    steps:
      - name: Install what the container lacks, and an X display
        if: runner.os == 'Linux'
        env:
          DEBIAN_FRONTEND: noninteractive
        run: |
          apt-get update
          apt-get install -y --no-install-recommends ca-certificates binutils libexpat1 libsqlite3-0 \
            xvfb xauth x11-utils libxext6 libxcursor1 libxfixes3 libxi6 libxrandr2 libxss1
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Check that the tag is the game's version
        if: github.ref_type == 'tag'
        run: |
          version=$(python -c 'import game; print(game.__version__, end="")')
          if [[ $GITHUB_REF_NAME != "v$version" ]]; then
            echo "The tag is $GITHUB_REF_NAME, but the game's version is $version."
            exit 1
          fi
      - name: Build
        run: python run.py build
      - name: Smoke-test the archive
        run: |
          case $RUNNER_OS in
            Linux) python=(xvfb-run -a -s "-screen 0 1366x768x24 -noreset" .venv/bin/python) ;;
            macOS) python=(.venv/bin/python) ;;
            Windows) python=(.venv/Scripts/python) ;;
          esac
          "${python[@]}" -u -m tools.release.smoke_test dist/euchre-table-*
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.system }}
          path: dist/euchre-table-*
          if-no-files-found: error

  wheels:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Check that the locks have wheels for every Python and system
        run: |
          pipx install uv
          python3 -m tools.release.check_wheels

  release:
    if: github.ref_type == 'tag'
    needs: [build, wheels]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum euchre-table-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --title "Euchre Table $GITHUB_REF_NAME" \
            --notes "To open it, see $GITHUB_SERVER_URL/$GH_REPO/blob/$GITHUB_REF_NAME/docs/players/installing.md" \
            euchre-table-* SHA256SUMS
