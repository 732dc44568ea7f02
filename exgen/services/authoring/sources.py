"""Where the question in a form comes from, and saving it."""

import hashlib
import re
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory
from typing import Any

from exgen.core.bundled import bundled
from exgen.core.diagnostics import Diagnostic, Place
from exgen.core.errors import ExgenError, InvalidValueError
from exgen.core.files.fence import inside
from exgen.core.files.staging import write_whole
from exgen.core.files.yaml_edits import dumped, rewritten, with_value
from exgen.core.files.yaml_file import YamlFile
from exgen.core.text.catalogue import Catalogue, Language
from exgen.documents.picture_files import read_picture
from exgen.questions.bank.contents import Bank, files_in, not_in_bank, read_folders
from exgen.questions.bank.entries import Tagged
from exgen.questions.bank_types import LANGUAGES
from exgen.services.authoring.form import Sort
from exgen.services.drafts import Draft, StaleError
from exgen.services.exam_folder import plain_name

OWN_BANK = "my-bank"
"""Beside the exam file. A concept question cannot stand in the exam file itself."""

LISTS: dict[Sort, str] = {"problem": "problems", "concept": "concepts"}

_PICTURES = "pictures"


@dataclass(frozen=True)
class Source:
    """The page keeps it, so that its work can be saved whatever has happened to the server."""

    sort: Sort
    language: Language
    """The exam's."""
    given: dict[str, Any]
    """What the form was filled from."""
    entry: dict[str, Any] | None = None
    """What stood for it under `questions`; None for a question that is yet to be added."""
    place: int = 0
    is_in_bank: bool = False
    """It is saved where it stands, in a file of the teacher's bank."""
    copy_of: str | None = None
    is_likeness: bool = False
    """It only asks much the same as the kind that it is a copy of."""

    def using(self, name: str) -> dict[str, Any]:
        """Its entry, where the question is in a bank. A copy has taken the points into its form."""
        entry = (self.entry or {}).items()
        return {k: v for k, v in entry if self.is_in_bank or k != "points"} | {"use": name}

    def as_new(self) -> "Source":
        return replace(self, entry=None, is_in_bank=False)


class Manuscript:
    """An exam file as it stands at this moment, whatever faults its questions have."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._text, self._version = Draft(path).text()
        data = YamlFile(path, text=self._text).data
        if not (isinstance(data, dict) and isinstance(data.get("questions", []), list)):
            raise ExgenError(Diagnostic("draft.only_as_text"))
        self.data: dict[str, Any] = data
        self.questions: list[Any] = data.get("questions", [])

    @property
    def language(self) -> Language:
        given = str(self.data.get("language")).strip().lower()
        return next((language for language in LANGUAGES if language == given), "en")

    @property
    def banks(self) -> list[Path]:
        return [inside(self.path.parent / name) for name in self._bank_names]

    def bank(self) -> Bank:
        """With all that is sound in the teacher's."""
        return Bank(self.language, read_folders(self.banks))

    def new(self, concept_type: str | None = None) -> Source:
        """A question with parts begins as a small one that works."""
        if concept_type:
            given = {"topic": "entropy", "difficulty": "medium", "type": concept_type}
            return Source("concept", self.language, given)
        words = Catalogue(self.language)
        table = YamlFile(self.path, text=words.plain("writing.first.columns")).data
        part = {"text": words.plain("writing.first.part"), "points": "2", "ask": ["entropy(D)"]}
        return Source(
            "problem",
            self.language,
            {"tables": {"D": {"columns": table, "rows": "10"}}, "parts": [part]},
        )

    def copy(self, use: str) -> Source:
        bank, use = self.bank(), use.strip().lower()
        if concept := bank.concepts.get(use):
            given = _written_at(concept.place)
            # Each would give the other away.
            given["not_with"] = [*concept.entry.not_with, use]
            return Source("concept", self.language, given, copy_of=use)
        if not (preset := bank.presets.get(use)):
            raise ExgenError(not_in_bank(use, [*bank.presets, *bank.concepts]))
        if not preset.problem:
            starts = YamlFile(bundled("question_bank") / "starts.yaml", trusted=True).data
            return Source(
                "problem", self.language, starts[preset.kind], copy_of=use, is_likeness=True
            )
        given = _written_at(preset.problem.problem.place())
        own = preset.defaults if preset.kind != preset.id else {}
        return Source("problem", self.language, given | own, copy_of=use)

    def edit(self, place: int) -> Source | None:
        """None where the entry is no one question. A built-in question gives way to its copy."""
        entry = self.questions[place] if 0 <= place < len(self.questions) else None
        if not isinstance(entry, dict) or "pick" in entry:
            return None
        if "use" not in entry:
            return Source("problem", self.language, entry, entry, place)
        use = str(entry["use"]).strip().lower()
        if found := self._in_bank(use):
            file, sort, index = found
            return Source(
                sort, self.language, file.data[LISTS[sort]][index], entry, place, is_in_bank=True
            )
        copy = self.copy(use)
        kept = (*Tagged.model_fields, "points") if copy.is_likeness else entry.keys() - {"use"}
        own = {k: v for k, v in entry.items() if k in kept}
        if copy.sort == "concept":
            own = {k: v for k, v in own.items() if k == "points"}
        return replace(copy, given=copy.given | own, entry=entry, place=place)

    def file_for(self, source: Source) -> Path:
        """Where it is saved. Its pictures and tables are named from that file's folder."""
        if source.is_in_bank and (found := self._in_bank(str(source.given.get("id")))):
            return found[0].path
        if source.sort == "problem" and not source.is_in_bank:
            return self.path
        return inside(self.path.parent / OWN_BANK / f"{self.id_for(source)}.yaml")

    def id_for(self, source: Source) -> str:
        if source.is_in_bank:
            return str(source.given.get("id"))
        stem = "my-" + re.sub("[^a-z0-9-]", "", source.copy_of or "question").removeprefix("my-")
        names = (f"{stem[:70]}-{n}".removesuffix("-1") for n in count(1))
        folder = self.path.parent / OWN_BANK
        return next(n for n in names if not (self._in_bank(n) or (folder / f"{n}.yaml").exists()))

    def save(self, source: Source, question: dict[str, Any]) -> int:
        """Gives its place. Raises StaleError if someone else has changed this question.

        Whatever else has changed in the files meanwhile is kept.
        """
        if source.is_in_bank:
            self._save_in_bank(source, question)
            return source.place
        place, path, text = self._place_of(source), self.file_for(source), self._text
        if source.sort == "concept":
            name = self.id_for(source)
            concepts = dumped({"concepts": [{"id": name} | question | {"id": name}]})
            question = source.using(name)
        questions = [*self.questions[:place], question, *self.questions[place + 1 :]]
        text = rewritten(text, self.data | {"questions": questions})
        if path != self.path and path.parent.resolve() not in map(Path.resolve, self.banks):
            others = self._bank_names
            text = with_value(text, ("bank",), [*others, OWN_BANK] if others else OWN_BANK)
        if source.sort == "concept":
            write_whole(path, concepts.encode())
        Draft(self.path).rewrite(self._version, text)
        return place

    def add_picture(self, source: Source, name: str, content: bytes) -> str:
        """The name by which the question's texts can show it."""
        given = PureWindowsPath(name)
        stem, suffix = (re.sub(r"[^\w.-]+", "-", x)[:40] for x in (given.stem, given.suffix))
        name = f"{stem.strip('.-')}-{hashlib.sha256(content).hexdigest()[:6]}{suffix.lower()}"
        with TemporaryDirectory() as scratch:
            Path(scratch, as_given := plain_name(stem, "picture") + suffix).write_bytes(content)
            try:
                read_picture(as_given, Path(scratch))
            except InvalidValueError as error:
                raise ExgenError(*error.diagnostics) from None
        path = inside(self.file_for(source).parent / _PICTURES / name)
        if not path.exists():
            write_whole(path, content)
        return f"{_PICTURES}/{name}"

    @property
    def _bank_names(self) -> list[str]:
        given = self.data.get("bank", [])
        return [
            name for name in (given if isinstance(given, list) else [given]) if type(name) is str
        ]

    def _place_of(self, source: Source) -> int:
        if source.entry is None:
            return len(self.questions)
        places = [place for place, entry in enumerate(self.questions) if entry == source.entry]
        if not places:
            raise StaleError(Diagnostic("writing.changed", name=self.path.name))
        return min(places, key=lambda place: abs(place - source.place))

    def _save_in_bank(self, source: Source, question: dict[str, Any]) -> None:
        draft = Draft(self.file_for(source))
        text, version = draft.text() if draft.path.exists() else ("{}", "")
        data = YamlFile(draft.path, text=text).data
        entries = data.get(LISTS[source.sort], [])
        if source.given not in entries:
            raise StaleError(Diagnostic("writing.changed", name=draft.path.name))
        entries[entries.index(source.given)] = question | {"id": source.given["id"]}
        draft.rewrite(version, rewritten(text, data))

    def _in_bank(self, name: str) -> tuple[YamlFile, Sort, int] | None:
        """Found even if it has faults, so that they can be mended."""
        for path in (path for folder in self.banks for path in files_in(folder)):
            with suppress(ExgenError):
                file = YamlFile(inside(path))
                for sort, key in LISTS.items():
                    entries = file.data.get(key, []) if isinstance(file.data, dict) else []
                    for index, entry in enumerate(entries):
                        if isinstance(entry, dict) and entry.get("id") == name:
                            return file, sort, index
        return None


def _written_at(place: Place) -> dict[str, Any]:
    """Without its id."""
    path = Path(place.file)
    entry = YamlFile(path, trusted=path.is_relative_to(bundled("question_bank"))).data
    for key in place.keys:
        entry = entry[key]
    return {key: value for key, value in entry.items() if key != "id"}
