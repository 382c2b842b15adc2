name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  build:
    strategy:
      matrix:
        os: [ubuntu-22.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update && mkdir dist
      - if: runner.os == 'Linux'
        run: cp "$(scripts/deb)" dist/
      - if: runner.os == 'macOS'
        run: |
          cargo build --release --locked
          tar -czf dist/togyz-macos.tar.gz README.md LICENSE firmware-protocol.md docs arduino/button_box -C target/release togyz
      - if: runner.os == 'Windows'
        env:
          # The portable zip must not need the Visual C++ runtime.
          RUSTFLAGS: -C target-feature=+crt-static
        run: |
          cargo build --release --locked
          7z a dist/togyz-windows.zip ./target/release/togyz.exe README.md LICENSE firmware-protocol.md docs arduino/button_box
      - name: Play a game
        run: target/release/togyz --no-window --keyboard --south easy --north easy --data-dir "$RUNNER_TEMP/togyz" </dev/null
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist/*

  publish:
    needs: build
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
