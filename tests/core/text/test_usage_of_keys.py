"""The source and the catalogue agree, even about faults that no other test provokes."""

import ast
import re
from functools import cache
from string import Formatter

from exgen.core.text.catalogue import messages
from tests.needs import ROOT

KEY_LIKE = re.compile(r"[a-z_]+\\\.|\.\+\\\.[a-z_]")
"""A pattern whose first or second word is fixed."""


@cache
def modules():
    paths = sorted((ROOT / "exgen").rglob("*.py"))
    return {path.relative_to(ROOT): ast.parse(path.read_bytes()) for path in paths}


def calls(*names):
    """Each with its place, and its module."""
    for path, module in modules().items():
        for node in ast.walk(module):
            if isinstance(node, ast.Call) and getattr(node.func, "id", None) in names:
                yield f"{path}:{node.lineno}", node, module


def pattern(node):
    pieces = (re.escape(v.value) if isinstance(v, ast.Constant) else ".+" for v in node.values)
    return "".join(pieces)


def codes_in(node, module):
    """What a code may be, and whether that is certain. Nothing, if the source does not tell."""
    match node:
        case ast.Constant(str(code)):
            yield code, True
        case ast.IfExp(_, one, other):
            yield from (*codes_in(one, module), *codes_in(other, module))
        case ast.JoinedStr([ast.Constant(), *_]):
            keys = [key for key in messages() if re.fullmatch(pattern(node), key)]
            yield from ((key, False) for key in keys or [ast.unparse(node)])
        case ast.Name(name):
            functions = (f for f in ast.walk(module) if isinstance(f, ast.FunctionDef))
            for function in (f for f in functions if f.lineno <= node.lineno <= f.end_lineno):
                for line in ast.walk(function):
                    if isinstance(line, ast.Assign) and ast.unparse(line.targets[0]) == name:
                        yield from ((code, False) for code, _ in codes_in(line.value, module))


def fields(*keys):
    wordings = (w for key in keys for w in messages().get(key, {}).values())
    named = {name for w in wordings for _, name, _, _ in Formatter().parse(w) if name is not None}
    return named | {"count" for key in keys if key.endswith(".one") and key in messages()}


def test_each_diagnostic_is_in_the_catalogue_and_has_just_the_facts_that_it_needs():
    faults, checked = [], 0
    for place, call, module in calls("Diagnostic"):
        given = {keyword.arg for keyword in call.keywords}
        codes = dict(codes_in(call.args[0], module))
        faults += (f"{place}: no wording for {code}" for code in codes if code not in messages())
        if not codes or None in given:
            continue
        remedies = [*call.args[2:], *(k.value for k in call.keywords if k.arg == "remedy")]
        own = [key for code in codes for key in (code, f"{code}.one")]
        standard = [f"{code}.remedy{end}" for code in codes for end in ("", ".one")]
        needed = fields(*own, *([] if remedies else standard))
        if all(codes.values()) and (lacking := needed - given):
            faults.append(f"{place}: lacks {lacking}")
        if spare := given - fields(*own, *standard) - {"remedy"}:
            faults.append(f"{place}: has no use for {spare}")
        checked += 1
    assert faults == []
    assert checked > 200


def test_no_key_is_unused():
    """A key that is put together from parts counts as used if it fits the parts that are fixed."""
    literal, patterns, endings = set(), set(), {".one", ".remedy", ".on_page", ".about"}
    for module in modules().values():
        for node in ast.walk(module):
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                literal.add(node.value)
            elif isinstance(node, ast.JoinedStr) and KEY_LIKE.match(pattern(node)):
                patterns.add(pattern(node))
    others = [*(ROOT / "templates").rglob("*.*"), *(ROOT / "question_bank").rglob("*.yaml")]
    for path in others:
        literal.update(re.findall(r"[a-z][\w.-]*", path.read_text("utf-8", "ignore")))
    patterns |= {re.escape(x) + ".+" for x in literal if re.fullmatch(r"[a-z][\w.-]*[._]", x)}
    endings |= {x for x in literal if re.fullmatch(r"\.[a-z_.]+", x)}
    fits = re.compile("|".join(patterns)).fullmatch

    def is_used(key):
        stems = (key.removesuffix(ending) for ending in endings if key.endswith(ending))
        return key in literal or fits(key) or any(map(is_used, stems))

    assert [key for key in messages() if not is_used(key)] == []
