"""The file that a player downloads."""

import platform
import shutil
import subprocess
import sys
import sysconfig
import tarfile
from pathlib import Path

from game import __version__

SYSTEMS = {"win32": "windows", "darwin": "macos"}


def pack(built: Path) -> Path:
    """Pack a folder or an .app, and leave the archive beside it."""
    system = SYSTEMS.get(sys.platform, sys.platform)
    # On Windows for Arm, `machine` names the computer even if Python is for Intel.
    machine = "x86_64" if sysconfig.get_platform() == "win-amd64" else platform.machine().lower()
    stem = built.with_name(f"euchre-table-{__version__}-{system}-{machine}")
    if system == "windows":
        return Path(shutil.make_archive(str(stem), "zip", built.parent, built.name))
    if system == "macos":  # Other tools lose the links that an .app's signature covers.
        subprocess.run(["ditto", "-c", "-k", "--keepParent", built, f"{stem}.zip"], check=True)
        return Path(f"{stem}.zip")
    with tarfile.open(f"{stem}.tar.gz", "w:gz", compresslevel=6) as archive:
        archive.add(built, built.name, filter=_for_anyone)
    return Path(f"{stem}.tar.gz")


def unpack(archive: Path, folder: Path) -> None:
    if sys.platform == "darwin":
        subprocess.run(["ditto", "-x", "-k", archive, folder], check=True)
    elif archive.suffix == ".zip":
        shutil.unpack_archive(archive, folder)
    else:
        subprocess.run(["tar", "-xf", archive, "-C", folder], check=True)


def _for_anyone(member: tarfile.TarInfo) -> tarfile.TarInfo:
    """Nothing of the builder's account: neither its name nor its umask."""
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    member.mode = 0o755 if member.mode & 0o100 else 0o644
    return member
