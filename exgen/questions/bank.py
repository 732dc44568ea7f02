"""The question bank: scenarios for drawn tables, and the ids that `use:` can name."""

from dataclasses import dataclass
from decimal import Decimal
from functools import cache
from typing import Generic, TypeVar

from pydantic import Field

from exgen.bundled import bundled
from exgen.files.yaml_file import Schema, YamlFile
from exgen.generate.scenario import Attribute, Measure, Quantity, Scenario
from exgen.text.catalogue import Language

T = TypeVar("T")


class _Worded(Schema, Generic[T]):
    en: T
    zh: T

    def of(self, language: Language) -> T:
        return self.en if language == "en" else self.zh


class _MeasureEntry(Schema):
    unit: _Worded[str]
    first: Decimal
    last: Decimal
    step: Decimal = Field(gt=0)

    def of(self, language: Language) -> Measure:
        step = self.step.copy_sign(self.last - self.first)
        steps = range(int((self.last - self.first) / step) + 1)
        return Measure(self.unit.of(language), tuple(str(self.first + n * step) for n in steps))


class _QuantityEntry(_MeasureEntry):
    story: _Worded[str]
    name: _Worded[str]

    def quantity(self, language: Language) -> Quantity:
        return Quantity(self.story.of(language), self.name.of(language), self.of(language))


class _AttributeEntry(Schema):
    name: _Worded[str]
    values: _Worded[tuple[str, ...]]
    measure: _MeasureEntry | None = None

    def of(self, language: Language) -> Attribute:
        measure = self.measure.of(language) if self.measure else None
        return Attribute(self.name.of(language), self.values.of(language), measure)


class _ScenarioEntry(Schema):
    id: str
    story: _Worded[str]
    target: _Worded[str]
    classes: list[_Worded[tuple[str, ...]]]
    attributes: list[_AttributeEntry]
    quantity: _QuantityEntry | None = None

    def of(self, language: Language) -> Scenario:
        scales = [scale.of(language) for scale in self.classes]
        return Scenario(
            id=self.id,
            story=self.story.of(language),
            target=self.target.of(language),
            scales={len(scale): scale for scale in scales},
            attributes=tuple(attribute.of(language) for attribute in self.attributes),
            quantity=self.quantity.quantity(language) if self.quantity else None,
        )


class Preset(Schema):
    id: str
    kind: str
    points: float


class _BankFile(Schema):
    scenarios: tuple[_ScenarioEntry, ...] = ()
    presets: tuple[Preset, ...] = ()


@dataclass(frozen=True)
class Bank:
    presets: dict[str, Preset]
    scenarios: dict[str, Scenario]


@cache
def load_bank(language: Language) -> Bank:
    files = [YamlFile(path).read(_BankFile) for path in bundled("question_bank").rglob("*.yaml")]
    presets = {preset.id: preset for file in files for preset in file.presets}
    scenarios = {entry.id: entry.of(language) for file in files for entry in file.scenarios}
    return Bank(dict(sorted(presets.items())), dict(sorted(scenarios.items())))
