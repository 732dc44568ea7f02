"""How quantities are written, in LaTeX."""

import re
from dataclasses import dataclass
from functools import lru_cache

from exgen.core.text.spans import Math, Text, latex_text


@dataclass(frozen=True)
class Notation:
    """Patterns in which `<D>` stands for a set of rows and `<A>` for an attribute.

    What is in square brackets is written only for a part of the table.
    """

    data: str = "D"
    attribute: str = "A"
    entropy: str = "H(<D>)"
    conditional_entropy: str = r"H(<D>\,|\,<A>)"
    gain: str = r"\mathrm{Gain}(<D>, <A>)"
    split_info: str = r"\mathrm{SplitInfo}(<D>, <A>)"
    gain_ratio: str = r"\mathrm{GainRatio}(<D>, <A>)"
    gini: str = r"\mathrm{Gini}(<D>)"
    gini_index: str = r"\mathrm{Gini}(<D>, <A>)"
    gini_gain: str = r"\Delta\mathrm{Gini}(<D>, <A>)"
    error_rate: str = r"\mathrm{Error}(<D>)"
    split_error: str = r"\mathrm{Error}(<D>, <A>)"

    def of(self, measure: str, attribute: str = "", rows: str | None = None) -> str:
        """A measure of the whole table, or of `rows`. Both arguments are LaTeX."""
        return filled(
            getattr(self, measure), rows or self.data, attribute, rows in (None, self.data)
        )

    def label(self, measure: str, attribute: str | None = None, rows: str | None = None) -> Text:
        """The same, for an attribute given by its name."""
        return (Math(self.of(measure, latex_text(attribute or ""), rows)),)

    def general(self, measure: str) -> Math:
        return Math(self.of(measure, self.attribute))

    def subset(self, name: str) -> str:
        return f"{self.data}_{{{name}}}"


def filled(pattern: str, rows: str, attribute: str, is_whole_table: bool) -> str:
    return _template(pattern, is_whole_table).format(rows, attribute)


@lru_cache(maxsize=1 << 8)
def _template(pattern: str, is_whole_table: bool) -> str:
    # Some books leave the whole table unnamed, as in Gain(A), but name a part of it.
    if is_whole_table:
        pattern = re.sub(r"\[.*?\]", "", pattern)
    fields = {"<D>": "{0}", "<A>": "{1}", "[": "", "]": "", "{": "{{", "}": "}}"}
    return re.sub(r"<[DA]>|[][{}]", lambda field: fields[field[0]], pattern)
