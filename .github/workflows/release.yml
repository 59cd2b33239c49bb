# Builds each platform's package, starts it there, and leaves a screenshot. It can be run by hand, with no secrets.
# What a job built is kept as an artifact, untried-…, before it is started.
# On a version tag it also releases the packages that started. docs/installing.md lists the secrets.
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

env:
  GOFLAGS: -trimpath -buildvcs=false

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - &checkout
        uses: actions/checkout@v6
      - &go
        uses: actions/setup-go@v6
        with:
          go-version: "1.26" # the last that runs on macOS 12
          check-latest: true
      - name: The tag is the version in FyneApp.toml
        if: github.event_name == 'push'
        run: grep -qxF "Version = \"${GITHUB_REF_NAME#v}\"" FyneApp.toml
      - run: make test

  # Advisories appear without any change of ours. This job reports them, and no other waits for it.
  advisories:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - *checkout
      - *go
      - run: make needs
      - run: packaging/tool.sh govulncheck ./...

  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    container: debian:12 # an old C library gives a program that runs on many systems
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git make
      - *checkout
      - *go
      - run: make package
      - &untried
        uses: actions/upload-artifact@v6
        with:
          name: untried-${{ github.job }}
          path: dist/harpan[-_]*
          if-no-files-found: error
      - run: packaging/linux/check.sh
      - &package
        uses: actions/upload-artifact@v6
        with:
          name: package-${{ github.job }}
          path: dist/harpan[-_]*
          if-no-files-found: error

  build-windows:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - *checkout
      - *go
      - run: make windows
      - uses: actions/upload-artifact@v6
        with:
          name: untried-windows
          path: dist

  windows:
    needs: build-windows
    runs-on: windows-2025
    timeout-minutes: 20
    steps:
      - run: git config --global core.autocrlf false
      - *checkout
      - uses: actions/download-artifact@v7
        with:
          name: untried-windows
          path: dist
      - run: packaging/start/windows.sh
      - *package
      - &screenshot
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v6
        with:
          name: screenshot-${{ github.job }}
          path: build/screenshots

  macos:
    runs-on: macos-26
    timeout-minutes: 60
    steps:
      - *checkout
      - *go
      - run: make macos
      - *untried
      - run: packaging/start/macos.sh
      - *package
      - *screenshot

  build-android:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    outputs:
      has-key: ${{ steps.build.outputs.has-key }}
    env:
      HAS_KEY: ${{ secrets.ANDROID_KEYSTORE != '' }}
    steps:
      - *checkout
      - *go
      - name: Build with the key, or with a throwaway one
        id: build
        env:
          ENCODED: ${{ secrets.ANDROID_KEYSTORE }}
          KEYSTORE: ${{ runner.temp }}/harpan.keystore
          KEYSTORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD || 'throwaway' }}
        run: |
          if [ "$HAS_KEY" = true ]; then
            base64 --decode <<<"$ENCODED" >"$KEYSTORE"
          else
            keytool -genkeypair -keystore "$KEYSTORE" -storepass:env KEYSTORE_PASSWORD -alias harpan -keyalg RSA -dname CN=Throwaway
          fi
          make android
          echo "has-key=$HAS_KEY" >>"$GITHUB_OUTPUT"
      - uses: actions/upload-artifact@v6
        with:
          name: untried-android
          path: dist

  # The emulator needs over 7 GB of disk, so it gets a machine that has built nothing.
  android:
    needs: build-android
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - *checkout
      - uses: actions/download-artifact@v7
        with:
          name: untried-android
          path: dist
      - name: Let the emulator run
        run: sudo chmod a+rw /dev/kvm && sudo apt-get update && sudo apt-get install -y libpulse0 libxkbfile1
      - run: packaging/start/android.sh
      - uses: actions/upload-artifact@v6
        with:
          # No later version could update an app that has a throwaway key, so that one is not released.
          name: ${{ needs.build-android.outputs.has-key == 'true' && 'package' || 'throwaway' }}-android
          path: dist
      - *screenshot

  # Only the simulator's app is built: one for devices holds a profile that lists the owner's devices.
  ios:
    runs-on: macos-26 # with Xcode 26
    timeout-minutes: 60
    steps:
      - *checkout
      - *go
      - name: Build for the simulator
        env:
          SIGN_IDENTITY: Harpan simulator
        run: |
          # The fyne tool reads a team from a certificate, even where it signs nothing.
          openssl req -x509 -newkey rsa:2048 -nodes -keyout /dev/null -subj "/CN=$SIGN_IDENTITY/OU=NONE" -out "$RUNNER_TEMP/team.pem"
          security import "$RUNNER_TEMP/team.pem"
          make ios-simulator
      - *untried
      - run: packaging/start/ios.sh
      - *package
      - *screenshot

  release:
    needs: [check, linux, windows, macos, android, ios]
    # A platform that fails holds no other back.
    if: ${{ !cancelled() && github.event_name == 'push' && needs.check.result == 'success' }}
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: package-*
          merge-multiple: true
      - run: sha256sum -- harpan* >SHA256SUMS
      - run: gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
      - run: gh release upload --clobber "$GITHUB_REF_NAME" harpan* SHA256SUMS
