"""A user's folder, without what systems and editors leave in it."""

from pathlib import Path

_SYSTEM_FILES = ("thumbs.db", "desktop.ini", "__macosx", "icon\r")


def is_system_file(name: str) -> bool:
    return name.startswith((".", "~$")) or name.endswith("~") or name.lower() in _SYSTEM_FILES


def files_under(folder: Path) -> list[Path]:
    found = sorted(filter(Path.is_file, folder.rglob("*")), key=Path.as_posix)
    return [path for path in found if not any(map(is_system_file, path.relative_to(folder).parts))]
