"""The templates, fonts and sample zine that come with the program."""

import sys
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from zine.core.files import checksum, listing

PACKAGE = Path(__file__).parent.parent
# A wheel carries a copy of what a checkout keeps at its top level.
SAMPLE = PACKAGE / "bundled" if (PACKAGE / "bundled").is_dir() else PACKAGE.parent
TEMPLATES = SAMPLE / "templates"

_FONT_PACKAGES = {
    "AbrilFatface": "fontpkg_abril_fatface",
    "FiraSans": "fontpkg_fira_sans",
    "IBMPlexMono": "fontpkg_ibm_plex_mono",
    "IBMPlexSerif": "fontpkg_ibm_plex_serif",
}


def font_file(name: str) -> Path | None:
    """A packaged font by its file name, such as FiraSans-Bold.ttf."""
    package = _FONT_PACKAGES.get(name.partition("-")[0])
    spec = find_spec(package) if package else None
    return Path(spec.origin).parent / "files" / name if spec and spec.origin else None


@cache
def program_stamp() -> str:
    """Changes with this program's code or any installed library, for use in cache keys."""
    code = [path for path in PACKAGE.rglob("*") if path.suffix in {".py", ".json", ".yaml"}]
    facts = sorted(f"{path} {path.stat().st_mtime_ns}" for path in code)
    for folder in sys.path:
        if folder.endswith("-packages"):
            facts += (path.name for path in listing(Path(folder)) if path.suffix == ".dist-info")
    return checksum(repr([sys.version, facts]).encode())
