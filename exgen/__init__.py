"""Write and mark decision-tree exams. The names in `__all__` are public; all else is private."""

from importlib import import_module
from typing import TYPE_CHECKING

from exgen.errors import ExgenError, ExgenWarning

if TYPE_CHECKING:
    from exgen.model.exam import Exam
    from exgen.model.results import Results
    from exgen.workflows.build import build
    from exgen.workflows.exam_folder import load
    from exgen.workflows.export import export
    from exgen.workflows.grade import grade
    from exgen.workflows.gradebook import Gradebook, gradebook
    from exgen.workflows.solve import Solution, solve

__all__ = [
    "Exam",
    "ExgenError",
    "ExgenWarning",
    "Gradebook",
    "Results",
    "Solution",
    "build",
    "export",
    "grade",
    "gradebook",
    "load",
    "solve",
]

# Imported on first use, so that the command line starts quickly.
_HOMES = {
    "Exam": "model.exam",
    "Gradebook": "workflows.gradebook",
    "Results": "model.results",
    "Solution": "workflows.solve",
    "build": "workflows.build",
    "export": "workflows.export",
    "grade": "workflows.grade",
    "gradebook": "workflows.gradebook",
    "load": "workflows.exam_folder",
    "solve": "workflows.solve",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'exgen' has no attribute {name!r}")
        return getattr(import_module(f"exgen.{_HOMES[name]}"), name)
