"""What the kinds that draw tables of their own design have in common."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeVar

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.files.yaml_file import Schema
from exgen.core.table import Table
from exgen.questions.form import Form
from exgen.questions.generate.scenario import Scenario
from exgen.questions.own_tables.training import NOMINAL, Takes
from exgen.questions.recipes import first_scenario
from exgen.questions.request import Recipe, Request

T = TypeVar("T")

HIDDEN_SLIP = Diagnostic("no_table.slips")


@dataclass(frozen=True)
class DrawingKind:
    id: str
    on_drawn_tables: Callable[[Request], Recipe]
    on_own_table: Callable[[Request, Table], Recipe] | None = None
    options: type[Schema] = Schema
    figures: tuple[str, ...] = ()
    takes: Takes | None = NOMINAL

    def prepare(self, request: Request) -> Recipe:
        if request.table and self.on_own_table:
            return self.on_own_table(request, request.table)
        return self.on_drawn_tables(request)


def filled_in(request: Request, ask: Callable[[Form], T]) -> tuple[Form, T]:
    """The form, and what `ask` returns."""
    form = Form(request)
    return form, ask(form)


def with_slips_showing(request: Request, ask: Callable[[Form], T]) -> tuple[Form, T] | None:
    """The same, unless a slip is hidden. It must show in the working, even if that gets no box."""
    form, asked = filled_in(replace(request, steps="root"), ask)
    if form.hides_a_slip:
        return None
    return (form, asked) if request.steps == "root" else filled_in(request, ask)


def refuse_keys_for_own_tables(request: Request, *keys: str) -> None:
    if given := [key for key in keys if getattr(request.options, key) not in (None, (), "")]:
        raise ExgenError(*(Diagnostic("exam_file.only_own", key=key) for key in given))


def scenario_with(request: Request, attributes: int, classes: int) -> Scenario:
    def fits(scenario: Scenario) -> bool:
        return attributes <= len(scenario.attributes) and classes in scenario.scales

    return first_scenario(
        request, fits, Diagnostic("kind.needs.attributes", attributes=attributes, classes=classes)
    )
