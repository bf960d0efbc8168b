name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest]
        node: [20, 22, 24]
        include:
          - { os: macos-latest, node: 20 }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: pnpm/action-setup@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
          cache: pnpm
      - if: runner.os == 'Linux'
        # These are the programs that .ci/run installs, apart from Chromium. The discovery and QR code
        # tests run in network namespaces, which Ubuntu lets only root set up by default.
        run: |
          sudo apt-get update
          sudo apt-get install -y pulseaudio pulseaudio-utils fonts-dejavu-core python3-pil iproute2 \
            xvfb xterm x11-apps netpbm zbar-tools
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: pnpm install --frozen-lockfile
      - run: pnpm test
      - run: pnpm test:e2e
        env:
          # The runners come with Chrome.
          CHROMIUM: ${{ runner.os == 'macOS' && '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome' || '/usr/bin/google-chrome' }}
