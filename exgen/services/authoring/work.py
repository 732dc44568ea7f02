"""What a page sends of its form, as a question that can be tried and saved."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError, heard_warnings
from exgen.core.files.yaml_file import Location
from exgen.services.authoring.bench import Bench, UnfinishedError
from exgen.services.authoring.form import Clerk, Form, field_at, shape_of
from exgen.services.authoring.sources import Manuscript, Source
from exgen.services.authoring.trial import require_printable, trial_of

Fault = tuple[Location, Diagnostic]
"""After the place of its field in the form."""

_SECONDS_BEFORE_SAVING = 20


class FormError(Exception):
    def __init__(self, faults: list[Fault]) -> None:
        super().__init__(faults)
        self.faults = faults


class Work:
    """Raises FormError if the form cannot be read."""

    def __init__(self, exam: Path, source: Source, form: Form, visit: str = "") -> None:
        self._exam, self._source, self._form = exam, source, form
        self._shape, clerk = shape_of(source.sort, form), Clerk(source.language)
        self.question: dict[str, Any] = clerk.read(self._shape, form, source.given)
        if clerk.faults:
            raise FormError(clerk.faults)
        self.trial = trial_of(Manuscript(exam), source, self.question, visit)

    def check(self) -> None:
        """For all that shows before a table is drawn, which is quick."""
        with self.blaming_fields(), heard_warnings():
            self.trial.read()

    def save(self, bench: Bench) -> int:
        """One that cannot be made would stop the whole exam. One that is only slow is saved.

        Gives its place among the exam's questions.
        """
        self.check()
        bench.clear()
        with suppress(UnfinishedError), self.blaming_fields():
            bench.run(_SECONDS_BEFORE_SAVING, require_printable, self.trial)
        return Manuscript(self._exam).save(self._source, self.question)

    def at_field(self, diagnostic: Diagnostic) -> Fault:
        keys, said = self.trial.located(diagnostic)
        return field_at(self._shape, self._form, keys), said

    @contextmanager
    def blaming_fields(self) -> Iterator[None]:
        try:
            yield
        except UnfinishedError:
            raise
        except ExgenError as error:
            faults = dict.fromkeys(map(self.at_field, error.diagnostics))
            # A list whose items have faults is said to be too short as well.
            around = {at[:length] for at, _ in faults for length in range(len(at))}
            told = [f for f in faults if f[0] not in around or f[1].code != "value.few_items"]
            raise FormError(told) from None
