"""Writing output out of sight, so that a job that fails leaves the old output as it was."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from exgen.errors import ExgenError


@contextmanager
def staged(folder: Path) -> Iterator[Path]:
    """A scratch folder whose files move into `folder` if the block ends well."""
    try:
        # On the same file system, so that moving is renaming.
        nearest = next(path for path in (folder, *folder.absolute().parents) if path.exists())
        scratch = Path(tempfile.mkdtemp(prefix=".exgen-", dir=nearest))
        try:
            yield scratch
            _move_in(scratch, folder)
        finally:
            shutil.rmtree(scratch, ignore_errors=True)
    except OSError as error:
        raise ExgenError(
            f"{folder}: cannot write there ({error.strerror}); close its files in other programs, "
            "free some disk space, or choose another folder"
        ) from None


def _move_in(scratch: Path, folder: Path) -> None:
    files = sorted(path for path in scratch.rglob("*") if path.is_file())
    targets = [folder / file.relative_to(scratch) for file in files]
    for target in targets:
        if target.exists():
            # Windows locks a file that is open in a spreadsheet. Find out before moving any.
            target.open("ab").close()
    for parent in sorted({target.parent for target in targets}):
        parent.mkdir(parents=True, exist_ok=True)
    for file, target in zip(files, targets, strict=True):
        file.replace(target)
