#!/usr/bin/env bash
# Runs a pinned version of a development tool, and installs it in the user's cache first: tool.sh NAME ARGS...
# tool.sh --source NAME prints the folder of its source instead.
set -euo pipefail

source_only=no
if [ "$1" = --source ]; then source_only=yes && shift; fi
name=$1
shift
case $name in
golangci-lint) version=2.12.2 package=github.com/golangci/golangci-lint/v2/cmd/golangci-lint prebuilt=yes ;;
apidiff) version=0.0.0-20261211212107-2c960c75c82f package=golang.org/x/exp/cmd/apidiff prebuilt=no ;;
actionlint) version=1.7.12 package=github.com/rhysd/actionlint/cmd/actionlint prebuilt=yes ;;
fyne) version=1.7.4 package=fyne.io/tools/cmd/fyne prebuilt=no ;;
govulncheck) version=1.11.0 package=golang.org/x/vuln/cmd/govulncheck prebuilt=no ;;
*)
  echo "tool.sh: no tool is called $name" >&2
  exit 2
  ;;
esac

if [ $source_only = yes ]; then
  module=${package%/cmd/*}
  go mod download "$module@v$version"
  echo "$(go list -m -f '{{.Dir}}' "$module@v$version")${package#"$module"}"
  exit
fi

prefix=${XDG_CACHE_HOME:-$HOME/.cache}/harpan-build/$name-$version
if [ ! -x "$prefix/bin/$name" ]; then
  echo "Installing $name $version in $prefix" >&2
  # conda-forge has in seconds what takes minutes to compile.
  if ! { [ $prebuilt = yes ] && command -v micromamba >/dev/null &&
    micromamba create -q -y -p "$prefix" -c conda-forge "$name=$version" >&2; }; then
    GOBIN=$prefix/bin CGO_ENABLED=0 go install "$package@v$version"
  fi
fi
exec "$prefix/bin/$name" "$@"
