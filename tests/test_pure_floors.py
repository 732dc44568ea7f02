"""The floors that must run in a browser, where few compiled packages exist."""

import subprocess
import sys

import pytest

from tests.needs import ROOT

PROGRAM = """
import importlib, pkgutil, sys, sysconfig
from importlib.machinery import ExtensionFileLoader, PathFinder

ABSENT = {"typst", "lxml", "flask", "werkzeug", "openpyxl", "tylax", "docx", "pikepdf"}
PACKAGES = sysconfig.get_path("platlib")

class Browser:
    def find_spec(self, name, path=None, target=None):
        spec = PathFinder.find_spec(name, path)
        compiled = spec and isinstance(spec.loader, ExtensionFileLoader)
        if name in ABSENT or (
            compiled and spec.origin.startswith(PACKAGES) and not name.startswith("pydantic_core")
        ):
            raise ModuleNotFoundError(name, name=name)

sys.meta_path.insert(0, Browser())
for floor in ("core", "trees", "marking", "tutor"):
    package = importlib.import_module(f"exgen.{floor}")
    for module in pkgutil.walk_packages(package.__path__, f"exgen.{floor}."):
        importlib.import_module(module.name)

import yaml
from exgen.tutor.checking import check
from exgen.tutor.drawing import question_for
from exgen.tutor.spec import Spec

spec = Spec("play-tennis")
checks = check(question_for(spec), {"1a": "0.940"}, spec.words)
print(yaml.__with_libyaml__, checks["1a"].verdict.status)
"""


@pytest.mark.slow
def test_the_tutor_and_what_it_stands_on_need_no_compiled_package_but_pydantic():
    done = subprocess.run([sys.executable, "-c", PROGRAM], cwd=ROOT, capture_output=True, text=True)
    assert (done.stderr, done.stdout) == ("", "False correct\n")
