"""The kinds of question: each file in question_bank/kinds, and each module here."""

from importlib import import_module
from pkgutil import iter_modules

from exgen.core.bundled import bundled
from exgen.core.files.yaml_file import YamlFile
from exgen.questions.problems.kind import ProblemKind, kinds_in
from exgen.questions.request import Kind


def _in_yaml() -> list[ProblemKind]:
    kinds: list[ProblemKind] = []
    for path in sorted((bundled("question_bank") / "kinds").glob("*.yaml")):
        file = YamlFile(path, trusted=True)
        kinds += kinds_in(file, len(file.data["problems"]), built_in=True)
        file.raise_faults()
    return kinds


IN_YAML = _in_yaml()
_MODULES = (import_module(f"{__name__}.{module.name}") for module in iter_modules(__path__))
KINDS: dict[str, Kind] = {kind.id: kind for kind in (*IN_YAML, *(m.KIND for m in _MODULES))}
