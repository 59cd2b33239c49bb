# The files are built already, and rpmbuild finds the libraries that they need.
%global __os_install_post %{nil}
%global debug_package %{nil}
%global _build_id_links none

Name: harpan
Version: %{harpan_version}
Release: 1
Summary: Las Vegas (Klondike) solitaire
Summary(sv): Las Vegas-patiens
License: MIT
Requires: hicolor-icon-theme
Recommends: libdecor

%description
The classic solitaire in Swedish and English, with Draw 1 or Draw 3, Vegas or
standard scoring, unlimited undo, hints and a solver.

%install
cp -R "%{harpan_files}" "%{buildroot}/usr"

%files
/usr/bin/harpan
/usr/share/applications/*
/usr/share/icons/hicolor/*/apps/*
/usr/share/metainfo/*
/usr/share/mime/packages/*
%license /usr/share/doc/harpan
