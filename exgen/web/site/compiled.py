"""Bytecode, which the browser keeps for its next visit. Only Pyodide's own Python can make it.

The worker imports a copy of this file before exgen, so it imports nothing of exgen.
"""

import marshal
import zipimport
from collections.abc import Callable
from importlib.machinery import SourceFileLoader
from types import CodeType
from typing import Any


def install(kept: bytes) -> Callable[[], bytes]:
    """Gives what tells the bytes to keep. They hold as long as no archive changes."""
    codes: dict[str, CodeType] = marshal.loads(kept) if kept else {}

    def code_of(path: str, source: bytes) -> CodeType:
        if path not in codes:
            codes[path] = compile(source, path, "exec", dont_inherit=True)
        return codes[path]

    # The standard library lies in a zip, whose importer would compile each module twice.
    vars(zipimport)["_compile_source"] = code_of
    loader: Any = SourceFileLoader
    loader.source_to_code = lambda _, source, path: code_of(path, source)
    return lambda: marshal.dumps(codes)
