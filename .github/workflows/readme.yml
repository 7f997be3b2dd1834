# The README's two commands, on the three systems that students have.
name: README
on: [push, pull_request]
permissions:
  contents: read

jobs:
  build-and-test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-22.04, generator: Unix Makefiles }
          - { os: ubuntu-latest, generator: Unix Makefiles }
          - { os: macos-latest, generator: Unix Makefiles }
          - { os: windows-latest, generator: MinGW Makefiles }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    env:
      CMAKE_GENERATOR: ${{ matrix.generator }}
    steps:
      - uses: actions/checkout@v4
      - run: cmake -B build && cmake --build build --config Release -j2 && build/barquitos samples/first.inp
      - run: cmake -B build -DBARQUITOS_TESTS=ON && cmake --build build --config Release -j2 && ctest --test-dir build -C Release -j3 --output-on-failure
