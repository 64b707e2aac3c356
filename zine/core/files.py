"""Reading what people saved, and writing so that a file is whole or absent."""

import hashlib
import os
import re
import unicodedata
from pathlib import Path

from zine.core.problems import Problems, Where

MEGABYTE = 1_000_000
# Among all code pages, a file of a few lines is often guessed wrong.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "cp1252")
_NOT_TEXT = re.compile(r"[\x00-\x08\x0e-\x1f\x7f\ufffd]")


def read_text(path: Path, problems: Problems, limit: int = 2 * MEGABYTE) -> str | None:
    """Return the text in NFC with plain line ends, or report why not."""
    import chardet

    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        problems.error(Where(path), f"cannot be read: {error.strerror}")
        return None
    if len(data) > limit:
        problems.error(Where(path), f"is over the limit of {limit / MEGABYTE:g} MB; shorten it")
        return None
    guess = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=limit)
    text = data.decode(guess["encoding"] or "ascii", "replace").removesuffix("\x1a")
    if _NOT_TEXT.search(text):
        problems.error(Where(path), "is not plain text that can be read; save it as UTF-8 text")
        return None
    return unicodedata.normalize("NFC", re.sub(r"\r+\n|\r", "\n", text).lstrip("\ufeff"))


def write_whole(path: Path, data: bytes, *, durable: bool = False) -> None:
    """Replace a file in one step. A durable write also survives a power cut."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.part")
    try:
        with draft.open("wb") as file:
            file.write(data)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def file_checksum(path: Path) -> str:
    """The file's SHA-256, or nothing where there is no such file."""
    if not path.is_file():
        return ""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def listing(folder: Path) -> list[Path]:
    """A folder's entries by name, less the litter of editors and file managers."""
    if not folder.is_dir():
        return []
    return sorted(
        (
            path
            for path in folder.iterdir()
            if not path.name.startswith((".", "~$"))
            and not path.name.endswith(("~", "#"))
            and path.name.lower() not in {"thumbs.db", "desktop.ini", "__pycache__"}
        ),
        key=lambda path: (path.name.casefold(), path.name),
    )


def files_under(folder: Path) -> list[Path]:
    found = []
    for path in listing(folder):
        found += files_under(path) if path.is_dir() else [path]
    return found


def words_of(text: str) -> list[str]:
    """The words of a name, so that case and punctuation do not matter."""
    return re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", text).casefold())


def fold(text: str) -> str:
    return "_".join(words_of(text))
