"""How quantities are written, in LaTeX."""

from dataclasses import dataclass

from exgen.text.spans import Math, Text, latex_text


@dataclass(frozen=True)
class Notation:
    """Patterns in which `<D>` stands for a set of rows and `<A>` for an attribute."""

    data: str = "D"
    entropy: str = "H(<D>)"
    conditional_entropy: str = r"H(<D>\,|\,<A>)"
    gain: str = r"\mathrm{Gain}(<D>, <A>)"
    split_info: str = r"\mathrm{SplitInfo}(<D>, <A>)"
    gain_ratio: str = r"\mathrm{GainRatio}(<D>, <A>)"
    gini: str = r"\mathrm{Gini}(<D>)"
    gini_index: str = r"\mathrm{Gini}(<D>, <A>)"

    def of(self, measure: str, attribute: str = "", rows: str | None = None) -> str:
        """A measure of the whole table, or of `rows`. Both arguments are LaTeX."""
        pattern: str = getattr(self, measure)
        pieces = (piece.replace("<D>", rows or self.data) for piece in pattern.split("<A>"))
        return attribute.join(pieces)

    def label(self, measure: str, attribute: str | None = None, rows: str | None = None) -> Text:
        """The same, for an attribute given by its name."""
        return (Math(self.of(measure, latex_text(attribute or ""), rows)),)

    def general(self, measure: str) -> Math:
        return Math(self.of(measure, "A"))

    def subset(self, name: str) -> str:
        return f"{self.data}_{{{name}}}"
