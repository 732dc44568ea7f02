"""Zip files, such as workbooks and Word documents, that are the same whenever they are written."""

from io import BytesIO
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

NO_DATE = (1980, 1, 1, 0, 0, 0)


def undated(package: IO[bytes]) -> bytes:
    buffer = BytesIO()
    with ZipFile(package) as source, ZipFile(buffer, "w") as target:
        for name in source.namelist():
            target.writestr(undated_entry(name), source.read(name))
    return buffer.getvalue()


def undated_entry(name: str) -> ZipInfo:
    entry = ZipInfo(name, NO_DATE)
    entry.create_system, entry.external_attr, entry.compress_type = 3, 0o100644 << 16, ZIP_DEFLATED
    return entry
