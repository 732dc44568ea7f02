"""Prerequisites that a user's machine may lack. There a test skips; in CI it fails."""

import os
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


def require(present, what):
    if not present:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")
    return present


def reference(name):
    path = ROOT.parent / "shared" / "reference" / name
    require(path.exists(), "the folder shared/reference beside the checkout")
    return path


def program(name):
    return require(shutil.which(name), f"the program {name}")


def pyodide():
    what = "EXGEN_TEST_PYODIDE to name the unpacked npm package pyodide"
    return Path(require(os.environ.get("EXGEN_TEST_PYODIDE"), what))


def chinese_font():
    import typst

    families = " ".join(typst.Fonts().families())
    known = ("CJK", "Source Han", "SimSun", "Songti", "YaHei", "PingFang")
    require(any(name in families for name in known), "a Chinese font")


def case(name):
    path = ROOT.parent / "shared" / "cases" / name
    require(path.exists(), "the folder shared/cases beside the checkout")
    return path
