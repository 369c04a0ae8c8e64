name: CI

on:
  push:
    branches: [main]
    tags: ["*"]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    # .ci/run installs Debian's packages, and SPIRV-Tools with micromamba.
    container: rust:1.95-bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: rustup component add clippy rustfmt
      - run: .ci/run

  portability:
    runs-on: ubuntu-latest
    container: buildpack-deps:bookworm
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: |
          apt-get update
          apt-get install -y --no-install-recommends cmake clang lld llvm qemu-user libzstd-dev \
            pkg-config gcc-aarch64-linux-gnu libc6-dev-arm64-cross gcc-i686-linux-gnu \
            libc6-dev-i386-cross gcc-mingw-w64-x86-64-win32 libvulkan-dev nodejs wine wine64 wine64-preloader
      - run: .ci/portability

  desktops:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
        # With Rust's standard library, and without.
        parts: ["archive;cache;packing;reflection", archive]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: cmake -S capi/tests/small -B build -DCMAKE_BUILD_TYPE=Release "-DNIRPACK_PARTS=${{ matrix.parts }}"
      - run: cmake --build build --config Release
      - run: ctest --test-dir build --build-config Release --output-on-failure --no-tests=error

  sdk:
    if: github.ref_type == 'tag'
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu, so that the package runs with an old glibc.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: cmake --workflow --preset sdk
      - uses: actions/upload-artifact@v4
        with:
          name: sdk-${{ matrix.os }}
          path: target/sdk/nirpack-*
          if-no-files-found: error

  release:
    needs: [checks, sdk]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" nirpack-* --repo "$GITHUB_REPOSITORY" --draft --verify-tag
        env:
          GH_TOKEN: ${{ github.token }}
