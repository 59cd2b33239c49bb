#!/usr/bin/env python3
"""Checks the layout and the plist of a zipped app: check_bundle.py macos|ios ZIP ID VERSION BUILD PROCESSOR..."""
import plistlib
import sys
import zipfile

system, archive, app_id, version, build, *processors = sys.argv[1:]
files = zipfile.ZipFile(archive)
top = "Harpan.app/Contents/" if system == "macos" else "Harpan.app/"
plist = plistlib.loads(files.read(top + "Info.plist"))

keys = {"CFBundleIdentifier": app_id, "CFBundleShortVersionString": version, "CFBundleVersion": build, "CFBundleName": "Harpan"}
if system == "macos":
    keys |= {"LSApplicationCategoryType": "public.app-category.card-games", "NSHighResolutionCapable": True}
    program, licences = "MacOS/" + plist["CFBundleExecutable"], "Resources/"
    parts = ["Resources/" + plist["CFBundleIconFile"]]
else:
    keys |= {"UIFileSharingEnabled": True, "LSSupportsOpeningDocumentsInPlace": True, "UIStatusBarStyle": "UIStatusBarStyleLightContent"}
    program, licences = plist["CFBundleExecutable"], "assets/"
    parts = ["Assets.car", plist["UILaunchStoryboardName"] + ".storyboardc/"]
parts += [licences + "LICENSE.txt", licences + "THIRD-PARTY.txt"]

faults = [f"{key} is {plist.get(key)!r}, not {want!r}" for key, want in keys.items() if plist.get(key) != want]
faults += [f"{part} is missing" for part in parts if top + part not in files.namelist()]
# The stand-in compiler writes a line for each processor, with the flags that it was given.
builds = files.read(top + program).decode().splitlines()
if [line.split()[0] for line in builds] != processors or any("accessibility" in line for line in builds):
    faults.append(f"the program was built as {builds}")
if faults:
    sys.exit(f"{archive}: " + "; ".join(faults))
