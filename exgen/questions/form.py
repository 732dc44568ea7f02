"""Collecting a question's instructions and answer boxes, in order."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

from exgen.model.blocks import Block
from exgen.model.boxes import Box, ChoiceBox, NumberBox, NumberSlip, RowsBox, TreeBox, letters
from exgen.model.exam import Figures, Part, Question
from exgen.questions.points import share_points
from exgen.questions.request import Request
from exgen.text.numbers import PLACES
from exgen.text.spans import Text
from exgen.trees.by_hand import Reach
from exgen.trees.exact import Exact
from exgen.trees.table import Table

_STORED_PLACES = 12
_SLIP_PLACES = 6


class Form:
    def __init__(self, request: Request) -> None:
        self.request = request
        self.words = request.words
        self.notation = request.book.notation
        self._parts: list[Part] = []
        self._boxes: list[Box] = []
        self._weights: list[float] = []
        self._slip_shows: dict[tuple[str, int], bool] = {}

    @property
    def hides_a_slip(self) -> bool:
        """Whether a student could make one of the common slips and still have every box right."""
        return not all(self._slip_shows.values())

    def part(self, text: Text, room: int = 0) -> None:
        """Start an instruction. The boxes added next belong to it."""
        self._parts.append(Part(text, (), room))

    def add(
        self, kind: type[NumberBox | ChoiceBox | RowsBox | TreeBox], weight: float, **fields: Any
    ) -> str:
        """Add a box, and return its id."""
        box_id = f"{self.request.number}{letters(len(self._boxes)).lower()}"
        self._boxes.append(kind(id=box_id, points=0, **fields))
        self._weights.append(weight)
        self._parts[-1] = replace(self._parts[-1], boxes=(*self._parts[-1].boxes, box_id))
        return box_id

    def number(
        self,
        value: Exact,
        reach: Reach | None,
        weight: float,
        slips: Sequence[NumberSlip] = (),
        **fields: Any,
    ) -> str:
        """Add a number box. `reach` is where honest working can end; None demands exactness."""
        answer = value.rounded(_STORED_PLACES)
        tolerance = 0 if reach is None else max(self.request.tolerance, _stray(value, reach))
        kept = []
        for place, slip in enumerate(slips):
            distance = abs(slip.value - float(value))
            variant = (slip.code, [other.code for other in slips[:place]].count(slip.code))
            # Twice the tolerance, so that rounding cannot carry the wrong value back inside it.
            shows = distance > 2 * tolerance
            self._slip_shows[variant] = self._slip_shows.get(variant, False) or shows
            if distance > tolerance:
                kept.append(replace(slip, value=round(slip.value, _SLIP_PLACES) + 0.0))
        fraction: Fraction | None = value.fraction
        return self.add(
            NumberBox,
            weight,
            answer=float(answer),
            fraction=str(fraction) if fraction and fraction != answer else None,
            tolerance=tolerance,
            slips=tuple(kept),
            **fields,
        )

    def question(
        self,
        kind: str,
        table: Table | None,
        prompt: Iterable[Block],
        solution: Iterable[Block],
        minutes: float,
        figures: Figures | None = None,
    ) -> Question:
        """The finished question. Its title is the catalogue's `title.<kind>`."""
        request = self.request
        points = share_points(request.points, tuple(self._weights))
        boxes = (replace(box, points=share) for box, share in zip(self._boxes, points, strict=True))
        return Question(
            use=request.use,
            title=self.words.plain(f"title.{kind}"),
            points=request.points,
            table=table,
            prompt=tuple(prompt),
            parts=tuple(self._parts),
            boxes=tuple(boxes),
            solution=tuple(solution),
            minutes=round(minutes, 1),
            figures=figures,
            difficulty=None if request.table else request.difficulty,
        )


def _stray(value: Exact, reach: Reach) -> float:
    furthest = max(float(value) - reach.low, reach.high - float(value))
    scale: int = 10**PLACES
    return math.ceil(round(furthest * scale, 6)) / scale
