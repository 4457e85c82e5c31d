# Tests on the three systems. A tag such as v1.2.3 also publishes the downloads and the web page.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  CARGO_INCREMENTAL: 0
  RUSTUP_TOOLCHAIN: 1.95.0
  # A game that cannot open its window points here.
  SOLITAIRE_WEB_PAGE: https://${{ github.repository_owner }}.github.io/${{ github.event.repository.name }}/

jobs:
  # What is quick to check comes first, so that a wrong tag does not wait an hour for its answer.
  version-and-api:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - name: The tag is the version in Cargo.toml
        if: github.ref_type == 'tag'
        run: |
          package=$(cargo pkgid --package solitaire-core)
          if [ "$GITHUB_REF_NAME" != "v${package##*[#@]}" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but Cargo.toml has version ${package##*[#@]}"
            exit 1
          fi
      - run: cargo xtask api

  build:
    needs: version-and-api
    strategy:
      fail-fast: false
      matrix:
        include:
          # Debian 12, whose C library is old enough for the download to run on most systems.
          - { system: ubuntu-latest, container: "rust:1.95-bookworm" }
          - { system: windows-latest }
          - { system: macos-latest }
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --profile minimal --component clippy --component rustfmt
      # A container runs as root in another user's home, which PulseAudio's library and Firefox both refuse.
      - if: matrix.container
        run: chown root "$HOME"
      - run: cargo xtask test
      - if: github.ref_type == 'tag'
        run: cargo xtask dist
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v5
        with:
          name: download-${{ matrix.system }}
          path: |
            target/downloads/*.zip
            target/downloads/*.tar.gz
          if-no-files-found: error

  downloads:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: download-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}

  page:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - run: cargo xtask web --out target/site
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/site
      - uses: actions/deploy-pages@v4
