#!/usr/bin/env bash
# Builds the Linux packages: package.sh [tar] [deb] [rpm]
# shellcheck source=packaging/common.sh
. "$(dirname "$0")/../common.sh"
[ $# -gt 0 ] || set -- tar deb rpm
packaging/needs.sh "$@"
start linux
files=$work/usr
arch=$(go env GOARCH)

lay_out() {
  local size share=$files/share
  go build -ldflags "-s -w" -o "$files/bin/harpan" .
  install -D -m 644 -t "$share/applications" "packaging/linux/$id.desktop"
  install -D -m 644 -t "$share/metainfo" "packaging/linux/$id.metainfo.xml"
  install -D -m 644 "packaging/linux/$id.mime.xml" "$share/mime/packages/$id.xml"
  for size in 16 24 32 48 64 128 256 512; do
    icon "$share/icons/hicolor/${size}x$size/apps/$id.png" $size
  done
  licences "$share/doc/harpan"
}

make_tar() {
  local name=harpan-$version-linux-$arch
  cp -R "$files" "$work/$name"
  install packaging/linux/install.sh "$work/$name"
  tar -C "$work" --owner=0 --group=0 -czf "$dist/$name.tar.gz" "$name"
}

make_deb() {
  local tree=$work/deb libraries
  mkdir -p "$tree/DEBIAN" "$work/debian"
  cp -R "$files" "$tree"
  mv "$tree/usr/share/doc/harpan/"{LICENSE.txt,copyright}
  touch "$work/debian/control" # dpkg-shlibdeps wants a source package around it
  libraries=$(cd "$work" && dpkg-shlibdeps --warnings=0 -O "$tree/usr/bin/harpan")
  sed -e "s/@VERSION@/$version/; s/@ARCH@/$(dpkg --print-architecture)/; s/@SIZE@/$(du -sk "$files" | cut -f1)/" \
    -e "s/@LIBRARIES@/${libraries#shlibs:Depends=}/" packaging/linux/control >"$tree/DEBIAN/control"
  dpkg-deb --root-owner-group -Zxz -z3 --build "$tree" "$dist"
}

make_rpm() {
  rpmbuild --quiet -bb packaging/linux/harpan.spec --define "_topdir $work/rpm" --define "_dbpath $work/rpm/db" \
    --define "harpan_version $version" --define "harpan_files $files"
  mv "$work"/rpm/RPMS/*/*.rpm "$dist"
}

lay_out
for format; do
  case $format in
  tar) make_tar ;;
  deb) make_deb ;;
  rpm) make_rpm ;;
  *) fail "The formats are tar, deb and rpm, not $format." ;;
  esac
done
ls "$dist"
