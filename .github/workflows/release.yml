name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  command:
    strategy:
      matrix:
        include:
          - { os: ubuntu-22.04, name: knight-linux-x86_64, file: knight }
          - { os: macos-latest, name: knight-macos-arm64, file: knight }
          - { os: windows-latest, name: knight-windows-x86_64, file: knight.exe }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: cargo build --release --locked
      - run: tar -czf ${{ matrix.name }}.tar.gz LICENSE -C target/release ${{ matrix.file }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: ${{ matrix.name }}.tar.gz

  release:
    needs: command
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: npm run site
      - uses: actions/download-artifact@v5
        with:
          path: target/downloads
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes target/downloads/* site/knight-moves.html
        env:
          GH_TOKEN: ${{ github.token }}
