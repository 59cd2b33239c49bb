#!/usr/bin/env python3
"""Stands in for Apple's tools and compiler, under the name that it is called by.

It compiles and signs nothing. It makes the files that the real tool would, and fails for a call that it does not know.
"""
import hashlib
import os
import plistlib
import shutil
import subprocess
import sys
from pathlib import Path


def after(flag, args):
    return args[args.index(flag) + 1]


def go(args):
    """A program is the command that would have built it. All other work is the real Go's."""
    if args[0] != "build":
        os.execv(os.environ["REAL_GO"], ["go", *args])
    out = next((a[3:] for a in args if a.startswith("-o=")), None) or after("-o", args)
    Path(out).write_text(f"{os.environ['GOARCH']} {' '.join(args)}\n")


def lipo(args):
    out = after("-o" if "-o" in args else "-output", args)
    parts = [a for a in args if a != out and not a.startswith("-")]
    Path(out).write_text("".join(Path(part).read_text() for part in parts))


def nm(_):
    print("00000000 t fyne.io/fyne/v2/internal/driver/mobile/app.main")


def xcodebuild(args):
    if args == ["-version"]:
        return
    project = Path(after("-project", args)).parent
    app = project / "build/Release-iphoneos/main.app"
    shutil.copytree(project / "main/assets", app / "assets")
    for name in "main", "Info.plist":
        shutil.copy(project / "main" / name, app)


def actool(args):
    assert (Path(args[0]) / "AppIcon.appiconset/Icon_1024.png").exists()
    (Path(after("--compile", args)) / "Assets.car").touch()


def ibtool(args):
    assert Path(args[-1]).exists()
    Path(after("--compile", args)).mkdir()


def xcrun(args):
    if "--show-sdk-version" in args:
        print(os.environ["SDK_VERSION"])
    elif "--find" in args or "--show-sdk-path" in args:
        print("/stand-in")
    else:
        TOOLS[args[0]](args[1:])


def sips(args):
    shutil.copy(args[-1], after("-o", args))


def security(args):
    assert args[0] == "find-certificate"
    print(Path(os.environ["CERTIFICATE"]).read_text())


def plutil(args):
    action, key, kind, value, name = args
    assert action == "-replace"
    plist = plistlib.loads(Path(name).read_bytes())
    plist[key] = {"YES": True, "NO": False}[value] if kind == "-bool" else value
    Path(name).write_bytes(plistlib.dumps(plist))


def codesign(args):
    """The seal is a hash of the bundle, so that a change after the last signing fails the check."""
    app = Path(args[-1])
    seal, digest = app / "seal", hashlib.sha256()
    for path in sorted(set(app.rglob("*")) - {seal}):
        digest.update(bytes(path.relative_to(app)) + (path.read_bytes() if path.is_file() else b""))
    if "--display" in args:
        print("Authority=Stand-in", file=sys.stderr)
    elif "--verify" in args:
        assert seal.read_text() == digest.hexdigest(), f"{app} was changed after it was signed"
    else:
        assert after("--sign", args), "there is no identity to sign with"
        seal.write_text(digest.hexdigest())


def ditto(args):
    assert args[:3] == ["-c", "-k", "--keepParent"]
    app = Path(args[3])
    subprocess.run(["zip", "-qr", args[4], app.name], cwd=app.parent, check=True)


TOOLS = {f.__name__: f for f in (go, lipo, nm, xcodebuild, actool, ibtool, xcrun, sips, security, plutil, codesign, ditto)}
TOOLS[Path(sys.argv[0]).name](sys.argv[1:])
