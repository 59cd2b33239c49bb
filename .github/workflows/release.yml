# Builds all five platforms on a version tag, and attaches them to a release with checksums.
# docs/installing.md lists the secrets that the phones need.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version: stable
      - name: The tag is the version in FyneApp.toml
        run: grep -qxF "Version = \"${GITHUB_REF_NAME#v}\"" FyneApp.toml
      - run: make test
      - run: packaging/tool.sh govulncheck ./...

  build:
    needs: check
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest C library gives the program that runs on the most systems.
          - { target: package, os: ubuntu-22.04 }
          - { target: windows, os: ubuntu-24.04 }
          - { target: android, os: ubuntu-24.04 }
          - { target: macos, os: macos-latest }
          - { target: ios, os: macos-latest }
    runs-on: ${{ matrix.os }}
    env:
      GOFLAGS: -trimpath
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version: stable
      - name: Unpack the Android key
        if: matrix.target == 'android'
        env:
          ENCODED: ${{ secrets.ANDROID_KEYSTORE }}
        run: |
          test -n "$ENCODED" || { echo "Add the secret ANDROID_KEYSTORE." && exit 1; }
          base64 --decode <<<"$ENCODED" >"$RUNNER_TEMP/harpan.keystore"
      - name: Install the iOS certificate and profile
        if: matrix.target == 'ios'
        env:
          CERTIFICATE: ${{ secrets.IOS_CERTIFICATE }}
          PASSWORD: ${{ secrets.IOS_CERTIFICATE_PASSWORD }}
          ENCODED: ${{ secrets.IOS_PROFILE }}
        run: |
          test -n "$CERTIFICATE" || { echo "Add the secret IOS_CERTIFICATE." && exit 1; }
          cd "$RUNNER_TEMP"
          base64 --decode <<<"$CERTIFICATE" >ios.p12
          security create-keychain -p "$PASSWORD" ios.keychain
          security set-keychain-settings ios.keychain
          security unlock-keychain -p "$PASSWORD" ios.keychain
          security import ios.p12 -k ios.keychain -P "$PASSWORD" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -k "$PASSWORD" ios.keychain >/dev/null
          security list-keychains -d user -s ios.keychain
          profiles="$HOME/Library/Developer/Xcode/UserData/Provisioning Profiles"
          mkdir -p "$profiles"
          base64 --decode <<<"$ENCODED" >"$profiles/harpan.mobileprovision"
          security cms -D -i "$profiles/harpan.mobileprovision" >profile.plist
          echo "PROFILE=$(plutil -extract Name raw profile.plist)" >>"$GITHUB_ENV"
          echo "SIGN_IDENTITY=Apple Development" >>"$GITHUB_ENV"
      - run: make ${{ matrix.target }}
        env:
          KEYSTORE: ${{ runner.temp }}/harpan.keystore
          KEYSTORE_PASSWORD: ${{ matrix.target == 'android' && secrets.ANDROID_KEYSTORE_PASSWORD || '' }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist/harpan[-_]*
          if-no-files-found: error

  release:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum -- harpan* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes harpan* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
