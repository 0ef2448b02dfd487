name: CI
on: [push, pull_request]
permissions:
  contents: read
jobs:
  ci:
    runs-on: ubuntu-latest
    # The linters' verdicts and Chromium's package are those of Debian 12.
    container: debian:12
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run

  mingw:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: tools/windows.sh
      - uses: actions/upload-artifact@v4
        with:
          name: voxstep-windows
          path: build/windows/*.zip

  # The tests hold goldens and hashes, so in these two jobs they check determinism as well.
  msvc:
    runs-on: windows-2022
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: vcpkg install --triplet x64-windows-static-md cli11 nlohmann-json glm fmt xxhash zlib gtest
      - run: >
          cmake -B build --toolchain "$VCPKG_INSTALLATION_ROOT/scripts/buildsystems/vcpkg.cmake"
          -DVCPKG_TARGET_TRIPLET=x64-windows-static-md
      - run: cmake --build build --config Release --parallel
      - run: ctest --test-dir build --build-config Release --output-on-failure --no-tests=error --parallel 4

  macos:
    runs-on: macos-15
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      # The tests' scripts are written for GNU's tools.
      - run: brew install cli11 nlohmann-json glm fmt xxhash googletest bash coreutils gnu-sed
      - run: |
          echo "$(brew --prefix coreutils)/libexec/gnubin" >>"$GITHUB_PATH"
          echo "$(brew --prefix gnu-sed)/libexec/gnubin" >>"$GITHUB_PATH"
      - run: tools/test.sh
