"""The question bank: scenarios for drawn tables, and the ids that `use:` can name."""

from dataclasses import dataclass
from functools import cache
from typing import Generic, TypeVar

from exgen.bundled import bundled
from exgen.files.yaml_file import Schema, YamlFile
from exgen.generate.scenario import Attribute, Scenario
from exgen.text.catalogue import Language

T = TypeVar("T")


class _Worded(Schema, Generic[T]):
    en: T
    zh: T

    def of(self, language: Language) -> T:
        return self.en if language == "en" else self.zh


class _AttributeEntry(Schema):
    name: _Worded[str]
    values: _Worded[tuple[str, ...]]


class _ScenarioEntry(Schema):
    id: str
    story: _Worded[str]
    target: _Worded[str]
    classes: list[_Worded[tuple[str, ...]]]
    attributes: list[_AttributeEntry]

    def of(self, language: Language) -> Scenario:
        scales = [scale.of(language) for scale in self.classes]
        return Scenario(
            id=self.id,
            story=self.story.of(language),
            target=self.target.of(language),
            scales={len(scale): scale for scale in scales},
            attributes=tuple(
                Attribute(a.name.of(language), a.values.of(language)) for a in self.attributes
            ),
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
