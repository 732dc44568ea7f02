"""What workbooks and Word documents have in common."""

import struct
import zipfile
import zlib

OLD_OFFICE = b"\xd0\xcf\x11\xe0"
"""How an .xls or .doc file starts, and any file that has a password."""

# The libraries raise whatever they run into in a damaged file. XML errors are SyntaxErrors.
DAMAGE = (
    struct.error, zipfile.BadZipFile, zlib.error, ArithmeticError, AssertionError,
    EOFError, LookupError, OSError, RuntimeError, SyntaxError, TypeError, ValueError,
)  # fmt: skip
