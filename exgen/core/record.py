"""exam.json: an exam written out, and read back a question at a time.

The file is plain JSON, laid out in lines so that it need never be held whole:

    {"format":2,"seed":"…","front":{…},"roster":[…],"shared":[
    a value that papers may share,
    ],"papers":[
    {"id":"K7Q2M","student":{…},"questions":[
    a question,
    ]},
    ]}

Anywhere but in the documented keys, {"":7} stands for `shared[7]`.
"""

import copyreg
import json
import pickle
import re
import shutil
import weakref
from array import array
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import MISSING, Field, fields, replace
from functools import cache, cached_property, lru_cache, partial
from pathlib import Path
from tempfile import SpooledTemporaryFile, TemporaryDirectory
from threading import RLock
from typing import Any, BinaryIO, TypeVar, cast, overload

from pydantic import TypeAdapter
from pydantic_core import SchemaSerializer, from_json

from exgen.core import migration
from exgen.core.diagnostics import Diagnostic, system_cause
from exgen.core.errors import ExgenError
from exgen.core.exam import HEADING, BoxOutline, Exam, Outline, Paper, Question, Student
from exgen.core.graph.definitions import Function, Graph
from exgen.core.migration import Json
from exgen.core.results import Results, StudentResult

T = TypeVar("T")

RECORD = "exam.json"
FORMAT = 2

_Functions = tuple[Function, ...]
_HOLDERS = (dict, list)
_Keys = Mapping[str, "_Keys | None"]
_BOX_KEYS = ("id", "type", "asks", "points", "answer", "tolerance", "attribute", "path", "options")
_DOCUMENTED: _Keys = {
    "use": None,
    "table": dict.fromkeys(("columns", "target", "rows")),
    "boxes": dict.fromkeys(_BOX_KEYS),
}
"""What programs read from a question with a plain JSON parser, so it is always written out."""

_WRITTEN_OUT: _Keys = {**_DOCUMENTED, "graph": {"functions": None}}
"""The functions are packed already."""

_NONE: _Keys = {}

_SHORTEST_SHARED = 24
_SHORTEST_OPENED = 200
"""A shorter list or object is shared whole, or not at all."""
_LONGEST_SHARED = 20_000
"""A longer list or object shares only its parts. A longer text is a picture, always shared."""
_MOST_SHARED = 8_000_000
"""Bytes, written out in full. What papers have in common has turned up long before that."""
_SHARED_IN_MEMORY = 8_000
_BUILT_IN_MEMORY = 600
_LIBRARIES_IN_MEMORY = 64
_BYTES_IN_MEMORY = 4_000_000
_FIRST_IN_MEMORY, _LATEST_IN_MEMORY = 3_000, 60
"""Questions. If only the latest stayed, each walk over a larger class would find none of them."""

_SHARED_FOLLOW, _PAPERS_FOLLOW, _QUESTIONS_FOLLOW = (
    b',"shared":[',
    b'],"papers":[',
    b',"questions":[',
)
_END = b"]}"
_REFERENCE = re.compile(rb'\{\s*""\s*:\s*(\d+)\s*\}')
"""No field and no column has an empty name, and within a text the quotes would be escaped."""

adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)
to_json = SchemaSerializer({"type": "any"}, {"ser_json_inf_nan": "constants"}).to_json
"""As `pydantic_core.to_json`, which on small values spends most of its time in setting up."""


class _Shared:
    """One copy of each text, list and object, whatever it is a part of."""

    def __init__(self) -> None:
        self.lines: list[bytes] = []
        self._whole = lru_cache(_SHARED_IN_MEMORY)(self._read_whole)
        self._size = 0
        self.functions = lru_cache(_LIBRARIES_IN_MEMORY)(self._read_functions)
        self.built_once = lru_cache(_BUILT_IN_MEMORY)(self.built)
        self.heading = lru_cache(_SHARED_IN_MEMORY)(self._read_heading)
        self.packed_functions = lru_cache(_LIBRARIES_IN_MEMORY)(self._pack_functions)

    def _read_whole(self, number: int) -> bytes:
        return self.unpacked(self.lines[number])

    def _read_functions(self, packed: bytes) -> Any:
        return self.built(adapter(_Functions), packed)

    def _read_heading(self, packed: bytes) -> tuple[Any, ...]:
        heading = from_json(self.unpacked(packed))
        question = _around(Question, heading, prompt=(), parts=(), boxes=(), solution=())
        return Outline.of(question)[: len(HEADING)]

    def _pack_functions(self, functions: _Functions) -> Any:
        data = adapter(_Functions).dump_python(functions, mode="json", exclude_none=True)
        return self.packed(data)

    def built(self, sort: TypeAdapter[Any], packed: bytes) -> Any:
        return sort.validate_json(self.unpacked(packed))

    def graph(self, data: Any) -> Graph | None:
        """Most of it is the functions, which are built once for all papers."""
        if not isinstance(data, dict) or "functions" not in data:
            graph: Graph | None = self.built(adapter(Graph | None), to_json(data))
            return graph
        rest: Graph = self.built(adapter(Graph), to_json(data | {"functions": []}))
        return replace(rest, functions=self.functions(to_json(data["functions"])))

    def unpacked(self, packed: bytes) -> bytes:
        """As text, from which pydantic builds far faster than from dictionaries."""
        pieces = _REFERENCE.split(packed)
        pieces[1::2] = map(self._whole, map(int, pieces[1::2]))
        return b"".join(pieces)

    def packed(self, value: Any, written_out: _Keys | None = None) -> Any:
        """With references in place of what may be shared."""
        if written_out and isinstance(value, _HOLDERS):
            return self._opened(value, written_out)
        whole = to_json(value)
        if len(whole) < _SHORTEST_SHARED:
            return value
        if (number := self._numbers.get(whole)) is None:
            is_opened = len(whole) >= _SHORTEST_OPENED and isinstance(value, _HOLDERS)
            value = self._opened(value, _NONE) if is_opened else value
            is_picture = isinstance(value, str) and len(whole) > _LONGEST_SHARED
            if not is_picture and (self._size > _MOST_SHARED or len(whole) > _LONGEST_SHARED):
                return value
            number = self._numbers[whole] = len(self.lines)
            self._size += 0 if is_picture else len(whole)
            self.lines.append(to_json(value) if is_opened else whole)
        return {"": number}

    def _opened(self, value: Json | list[Any], written_out: _Keys) -> Json | list[Any]:
        if isinstance(value, list):
            return [self.packed(item, written_out) for item in value]
        pairs = dict(value)
        for key, item in value.items():
            is_long = len(item) >= _SHORTEST_SHARED if type(item) is str else type(item) in _HOLDERS
            if is_long and item and (within := written_out.get(key, _NONE)) is not None:
                pairs[key] = self.packed(item, within)
        return pairs

    @cached_property
    def _numbers(self) -> dict[bytes, int]:
        numbers = {self._whole(number): number for number in range(len(self.lines))}
        self._size = sum(len(whole) for whole in numbers if len(whole) <= _LONGEST_SHARED)
        return numbers


class Archive:
    """Keeps questions out of memory.

    They lie in a nameless temporary file, so an exam outlasts any change to its folder.
    """

    def __init__(self, source: Path = Path(RECORD)) -> None:
        self._source = source
        self._shared = _Shared()
        self._file = SpooledTemporaryFile(_BYTES_IN_MEMORY)  # noqa: SIM115
        weakref.finalize(self, self._file.close)
        self._ends = array("Q", [0])
        self._outlines: list[Outline] = []
        self._alike: dict[Outline, Outline] = {}
        self._keys, self._key_ends = array("d"), array("Q", [0])
        self._first_in_memory = _FIRST_IN_MEMORY
        self._lock = RLock()
        self._first = cache(self._read)
        self._latest = lru_cache(_LATEST_IN_MEMORY)(self._read)

    @staticmethod
    def of(exam: Exam) -> "Archive":
        """Where most of its papers lie, so that more can be put beside them."""
        first = exam.papers[0].questions if exam.papers else ()
        return first.archive if isinstance(first, _Questions) else Archive()

    def read_once_through(self) -> None:
        """For a job that takes each paper in turn, and so gains nothing by remembering them."""
        self._first_in_memory = 0

    @contextmanager
    def lending(self, value: T, within: Path | None = None) -> Iterator[Callable[[], T]]:
        """How another process gets a value that holds these papers, without their being read."""

        def by_number(questions: _Questions) -> Any:
            if questions.archive is self:
                return _Questions, (self, questions.numbers)
            return questions.__reduce__()

        with TemporaryDirectory(dir=within) as folder:
            lines, pickled = Path(folder, "questions"), Path(folder, "value")
            with self._lock, lines.open("wb") as copy:
                self._file.seek(0)
                shutil.copyfileobj(self._file, copy)
            index = {
                name: vars(self)[name] for name in ("_ends", "_outlines", "_keys", "_key_ends")
            }
            state = self._source, lines, self._shared.lines, index
            with pickled.open("wb") as file:
                pickler = pickle.Pickler(file)
                pickler.dispatch_table = copyreg.dispatch_table | {
                    _Questions: by_number,
                    Archive: lambda _: (Archive._borrowed, state),
                }
                pickler.dump(value)
            yield partial(_unpickled, pickled)

    @staticmethod
    def _borrowed(source: Path, lines: Path, shared: list[bytes], index: Json) -> "Archive":
        archive = Archive(source)
        vars(archive).update(index, _file=lines.open("rb"))
        weakref.finalize(archive, archive._file.close)
        archive._shared.lines = shared
        archive.read_once_through()
        return archive

    def keep(self, questions: Sequence[Question]) -> "_Questions":
        """The same questions, each read back when it is asked for."""
        if isinstance(questions, _Questions) and questions.archive is self:
            return questions
        return self._keep_packed(map(self._packed, questions))

    def _packed(self, question: Question) -> Json:
        graph = question.graph
        values = _values(question)
        values["graph"] = graph and replace(graph, functions=())
        data = adapter(Question).dump_python(Question(**values), mode="json", exclude_none=True)
        if graph:
            data["graph"]["functions"] = self._shared.packed_functions(graph.functions)
        packed: Json = self._shared.packed(data, _WRITTEN_OUT)
        return packed

    def _keep_data(self, questions: Iterable[Json]) -> "_Questions":
        return self._keep_packed(self._shared.packed(data, _DOCUMENTED) for data in questions)

    def _keep_packed(self, questions: Iterable[Json]) -> "_Questions":
        return self._keep((data, to_json(data)) for data in questions)

    def _keep_lines(self, lines: Iterable[bytes]) -> "_Questions":
        return self._keep((from_json(line), line) for line in lines)

    def _keep_unread(self, lines: Iterable[bytes]) -> "_Questions":
        first = len(self._ends) - 1
        for line in lines:
            self._ends.append(self._ends[-1] + self._file.write(line))
        return _Questions(self, range(first, len(self._ends) - 1))

    def _outlined(self, count: int) -> "Archive":
        """So many questions have their outlines, even if they were kept unread."""
        with self._lock:
            for number in range(len(self._outlines), count):
                self._add_outline(from_json(self._line(number)))
        return self

    def _keep(self, questions: Iterable[tuple[Json, bytes]]) -> "_Questions":
        first = len(self._ends) - 1
        for data, line in questions:
            if len(self._outlines) == len(self._ends) - 1:
                self._add_outline(data)
            with self._lock:
                self._file.seek(self._ends[-1])
                self._ends.append(self._ends[-1] + self._file.write(line))
        return _Questions(self, range(first, len(self._ends) - 1))

    def _add_outline(self, data: Json) -> None:
        boxes = data["boxes"]
        heading = self._shared.heading(to_json({k: data[k] for k in HEADING if k in data}))
        outlined = (BoxOutline(b["id"], float(b["points"]), b["type"] == "number") for b in boxes)
        outline = Outline._make((*heading, tuple(outlined)))
        self._outlines.append(self._alike.setdefault(outline, outline))
        self._keys.extend(box["answer"] for box in boxes if box["type"] == "number")
        self._key_ends.append(len(self._keys))

    def _line(self, number: int) -> bytes:
        start, end = self._ends[number : number + 2]
        with self._lock:
            self._file.seek(start)
            return self._file.read(end - start)

    def _question(self, number: int) -> Question:
        return (self._first if number < self._first_in_memory else self._latest)(number)

    def _read(self, number: int) -> Question:
        line = self._line(number)
        with _refusing_damage(self._source, "record.damaged"):
            return _StoredQuestion.of(from_json(line), self._shared, self._source)


def _unpickled(path: Path) -> Any:
    with path.open("rb") as file:
        return pickle.load(file)


class _StoredQuestion(Question):
    """Each field is checked and built when it is first read: most walks over a class need few."""

    @classmethod
    def of(cls, data: Json, shared: _Shared, source: Path) -> Question:
        question = cls.__new__(cls)
        vars(question).update(_data=data, _shared=shared, _source=source)
        return question

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Question) and _values(self) == _values(other)

    __hash__ = Question.__hash__

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Question, **_values(self)), ()


class _StoredField:
    def __init__(self, field: Field[Any]) -> None:
        self._field = field

    def __get__(self, question: Question | None, _: type) -> Any:
        if question is None:
            return self
        field, known = self._field, vars(question)
        if field.name not in known["_data"] and field.default is not MISSING:
            return field.default
        with _refusing_damage(known["_source"], "record.damaged"):
            shared, data = known["_shared"], known["_data"][field.name]
            if field.name == "graph":
                value = shared.graph(data)
            elif isinstance(data, dict) and _is_seldom_new(field.name, question):
                value = shared.built_once(self._adapter, to_json(data))
            else:
                value = shared.built(self._adapter, to_json(data))
        known[field.name] = value
        return value

    @cached_property
    def _adapter(self) -> TypeAdapter[Any]:
        return adapter(self._field.type)


def _is_seldom_new(field: str, question: Question) -> bool:
    """These are lists, so an object in their place is a reference, and to nothing large."""
    return field == "parts" or (field in ("prompt", "solution") and question.brief)


for _field in fields(Question):
    setattr(_StoredQuestion, _field.name, _StoredField(_field))


def _values(question: Question) -> dict[str, Any]:
    return {name: getattr(question, name) for name in Question.__dataclass_fields__}


class _Questions(Sequence[Question]):
    """A paper's questions in an archive. They compare, and are pickled, as a tuple."""

    def __init__(self, archive: Archive, numbers: range) -> None:
        self.archive, self.numbers = archive, numbers

    @property
    def outline(self) -> list[Outline]:
        outlines = self.archive._outlined(self.numbers.stop)._outlines
        return outlines[self.numbers.start : self.numbers.stop]

    @property
    def keys(self) -> Sequence[float]:
        ends = self.archive._outlined(self.numbers.stop)._key_ends
        return self.archive._keys[ends[self.numbers.start] : ends[self.numbers.stop]]

    def __len__(self) -> int:
        return len(self.numbers)

    def __iter__(self) -> Iterator[Question]:
        return map(self.archive._question, self.numbers)

    @overload
    def __getitem__(self, index: int) -> Question: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Question, ...]: ...
    def __getitem__(self, index: int | slice) -> Question | tuple[Question, ...]:
        if isinstance(index, slice):
            return tuple(map(self.archive._question, self.numbers[index]))
        return self.archive._question(self.numbers[index])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, tuple | _Questions) and tuple(self) == tuple(other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __reduce__(self) -> tuple[Any, ...]:
        return tuple, (tuple(self),)

    def __repr__(self) -> str:
        return repr(tuple(self))


def write_record(exam: Exam, path: Path) -> None:
    archive = Archive.of(exam)
    papers = (*exam.papers, *exam.tries)
    kept = [archive.keep(paper.questions) for paper in papers]
    head = adapter(Exam).dump_json(replace(exam, papers=()), exclude={"papers"}, exclude_none=True)

    def lines(paper: Paper, questions: _Questions) -> bytes:
        student = adapter(Student | None).dump_python(paper.student, exclude_none=True)
        further = {"further_try": paper.further_try} if paper.further_try else {}
        heading = to_json({"id": paper.id, "student": student, **further})[:-1] + _QUESTIONS_FOLLOW
        return b"\n".join((heading, b",\n".join(map(archive._line, questions.numbers)), _END))

    with path.open("wb") as file:
        file.write(head[:-1] + _SHARED_FOLLOW)
        _write_list(file, archive._shared.lines, _PAPERS_FOLLOW)
        _write_list(file, map(lines, papers, kept), _END + b"\n")


def _write_list(file: BinaryIO, items: Iterable[bytes], end: bytes) -> None:
    file.writelines((b",\n" if place else b"\n") + item for place, item in enumerate(items))
    file.write(b"\n" + end)


def read_record(path: Path, *, is_intact: bool = False) -> Exam:
    """One that is known to be as it was written need not be looked through for damage."""
    with _refusing_damage(path, "record.damaged"), path.open("rb") as file:
        with suppress(ValueError):
            return _read_lines(file, Archive(path), is_intact)
        # An older format, or a file that another program has laid out afresh.
        file.seek(0)
        if (stored := migration.by_lines(file)) is None:
            file.seek(0)
            stored = json.load(file)
        _refuse_newer(stored, path)
        archive = Archive(path)
        if migration.is_needed(stored):
            stored = migration.exam(stored)
            papers = [_paper(p, archive._keep_data(p["questions"])) for p in stored["papers"]]
        else:
            archive._shared.lines = list(map(to_json, stored["shared"]))
            papers = [
                _paper(p, archive._keep_lines(map(to_json, p["questions"])))
                for p in stored["papers"]
            ]
        return _exam(stored, papers)


def _read_lines(file: BinaryIO, archive: Archive, is_intact: bool) -> Exam:
    def lines_before(end: bytes) -> Iterator[bytes]:
        while (line := file.readline().rstrip(b",\r\n")) != end:
            if not line:
                raise ValueError("the file ends early")
            yield line

    if not file.read(12).startswith(b'{"format":%d,' % FORMAT):
        raise ValueError("another layout")
    file.seek(0)
    head = from_json(file.readline() + _END)
    for line in lines_before(_PAPERS_FOLLOW):
        if not is_intact:
            from_json(line)
        archive._shared.lines.append(line)
    keep = archive._keep_unread if is_intact else archive._keep_lines
    papers = [
        _paper(from_json(heading + _END), keep(lines_before(_END)))
        for heading in lines_before(_END)
    ]
    return _exam(head, papers)


def _paper(heading: Json, questions: _Questions) -> Paper:
    return _around(Paper, heading, questions=questions)


def _exam(head: Json, papers: Sequence[Paper]) -> Exam:
    if not papers or not papers[0].boxes:
        raise ValueError("there is no paper")
    firsts = tuple(paper for paper in papers if not paper.further_try)
    tries = tuple(paper for paper in papers if paper.further_try)
    return _around(Exam, head, papers=firsts, tries=tries, drawn=())


def _around(sort: type[T], data: Json, **contents: Any) -> T:
    """Checked a field at a time, since pydantic is slow to learn the shape of the `contents`."""
    own = (f for f in fields(cast(Any, sort)) if f.name in data and f.name not in contents)
    return sort(**{f.name: adapter(f.type).validate_python(data[f.name]) for f in own}, **contents)


def write_results(results: Results, path: Path) -> None:
    """A student at a time: a thousand finals make 20 MB."""
    whole = adapter(Results).dump_json(replace(results, students=()), indent=1)
    head, opening, tail = whole.partition(b'\n "students": [')
    with path.open("wb") as file:
        file.write(head + opening)
        for place, student in enumerate(results.students):
            lines = b"\n" + adapter(StudentResult).dump_json(student, indent=1)
            file.write(b"," * bool(place) + lines.replace(b"\n", b"\n  "))
        file.write(b"\n " * bool(results.students) + tail + b"\n")


def read_results(path: Path) -> Results:
    with _refusing_damage(path, "record.damaged_results"):
        content = path.read_bytes()
        is_current = content.startswith(b'{\n "format": %d,' % FORMAT)
        stored = json.loads(content, object_hook=_as_student if is_current else None)
        _refuse_newer(stored, path)
        if migration.is_needed(stored):
            stored = migration.results(stored)
        results: Results = adapter(Results).validate_python(stored)
    return results


def _as_student(value: Json) -> Any:
    """Built as soon as it is read, since a whole class as dictionaries is four times the size."""
    is_student = isinstance(value.get("absent"), bool)
    return adapter(StudentResult).validate_python(value) if is_student else value


def _refuse_newer(stored: Json, path: Path) -> None:
    if stored["format"] > FORMAT:
        raise ExgenError(Diagnostic("record.newer", path, found=stored["format"], known=FORMAT))


class _refusing_damage:  # noqa: N801
    """It is entered for every field that is read, and a class costs less than a generator."""

    def __init__(self, path: Path, code: str) -> None:
        self._path, self._code = path, code

    def __enter__(self) -> None:
        pass

    def __exit__(self, _: object, error: BaseException | None, __: object) -> None:
        if isinstance(error, OSError):
            why = system_cause(error)
            raise ExgenError(Diagnostic("file.unreadable", self._path, reason=why)) from None
        if isinstance(error, (ValueError, LookupError, TypeError, RecursionError)):
            raise ExgenError(Diagnostic(self._code, self._path)) from error
