"""The system libraries that WeasyPrint needs, and how to get them."""

import os
import shutil
import subprocess
import sys
from ctypes.util import find_library

_LIBRARIES = ("pango-1.0", "pangoft2-1.0", "harfbuzz", "harfbuzz-subset")
_INSTALLERS = {
    "brew": "brew install pango harfbuzz",
    "apt-get": "{sudo}apt-get update && "
    "{sudo}apt-get install -y libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "dnf": "{sudo}dnf install -y pango harfbuzz",
    "pacman": "{sudo}pacman -S --needed --noconfirm pango harfbuzz",
}

if sys.platform == "darwin":  # Python does not look among Homebrew's libraries by itself
    os.environ.setdefault("DYLD_FALLBACK_LIBRARY_PATH", "/opt/homebrew/lib:/usr/local/lib:/usr/lib")


def missing_libraries() -> list[str]:
    return [name for name in _LIBRARIES if not find_library(name)]


def install_command(sudo: str = "sudo ") -> str | None:
    for program, command in _INSTALLERS.items():
        if shutil.which(program) and (program == "brew") == (sys.platform == "darwin"):
            return command.format(sudo=sudo if os.geteuid() else "")
    return None


def missing_libraries_advice() -> str:
    how = install_command() or "install them with your system's package manager"
    return f"pages need Pango and HarfBuzz: {how}"


def install_libraries() -> bool:
    """Whether they are there afterwards. With no terminal, sudo must not ask for a password."""
    command = install_command("sudo " if sys.stdin.isatty() else "sudo -n ")
    if command:
        subprocess.run(command, shell=True, check=False)
    return not missing_libraries()
