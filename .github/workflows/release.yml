# Builds each platform's package, starts it there, and leaves a screenshot. It can be run by hand, with no secrets.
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
      - run: packaging/tool.sh govulncheck ./...

  linux:
    runs-on: ubuntu-24.04
    container: debian:12 # an old C library gives a program that runs on many systems
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git make
      - *checkout
      - *go
      - run: make test-package
      - &package
        uses: actions/upload-artifact@v6
        with:
          name: package-${{ github.job }}
          path: dist/harpan[-_]*
          if-no-files-found: error

  build-windows:
    runs-on: ubuntu-24.04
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
    steps:
      - *checkout
      - *go
      - run: make macos
      - run: packaging/start/macos.sh
      - *package
      - *screenshot

  android:
    runs-on: ubuntu-24.04
    env:
      HAS_KEY: ${{ secrets.ANDROID_KEYSTORE != '' }}
    steps:
      - *checkout
      - *go
      - name: Build with the key, or with a throwaway one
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
      - name: Let the emulator run
        run: sudo chmod a+rw /dev/kvm && sudo apt-get update && sudo apt-get install -y libpulse0 libxkbfile1
      - run: packaging/start/android.sh
      - uses: actions/upload-artifact@v6
        with:
          # No later version could update an app that has a throwaway key, so that one is not released.
          name: ${{ env.HAS_KEY == 'true' && 'package' || 'throwaway' }}-android
          path: dist
      - *screenshot

  ios:
    runs-on: macos-26 # with Xcode 26
    env:
      HAS_CERTIFICATE: ${{ secrets.IOS_CERTIFICATE != '' }}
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
      - run: packaging/start/ios.sh
      - name: Build for devices
        if: env.HAS_CERTIFICATE == 'true'
        env:
          CERTIFICATE: ${{ secrets.IOS_CERTIFICATE }}
          PASSWORD: ${{ secrets.IOS_CERTIFICATE_PASSWORD }}
          ENCODED: ${{ secrets.IOS_PROFILE }}
        run: |
          base64 --decode <<<"$CERTIFICATE" >"$RUNNER_TEMP/ios.p12"
          security create-keychain -p "$PASSWORD" ios.keychain
          security set-keychain-settings ios.keychain
          security unlock-keychain -p "$PASSWORD" ios.keychain
          security import "$RUNNER_TEMP/ios.p12" -k ios.keychain -P "$PASSWORD" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -k "$PASSWORD" ios.keychain >/dev/null
          security list-keychains -d user -s ios.keychain
          profiles="$HOME/Library/Developer/Xcode/UserData/Provisioning Profiles"
          mkdir -p "$profiles"
          base64 --decode <<<"$ENCODED" >"$profiles/harpan.mobileprovision"
          profile=$(security cms -D -i "$profiles/harpan.mobileprovision" | plutil -extract Name raw -)
          PROFILE=$profile SIGN_IDENTITY="Apple Development" make ios
      - *package
      - *screenshot

  release:
    needs: [check, linux, windows, macos, android, ios]
    # A platform that fails holds no other back.
    if: ${{ !cancelled() && github.event_name == 'push' && needs.check.result == 'success' }}
    runs-on: ubuntu-24.04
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
