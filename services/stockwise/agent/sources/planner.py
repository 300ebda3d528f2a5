"""Puts the registered sources behind the builtin planner. The warehouse keeps every question that it is sure of."""

from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing, suppress
from typing import Any

from stockwise.agent.planning import Call, Move, Planner, Reply, Report, Run, Turn, Unsure
from stockwise.agent.sources.fitting import Fit, fit, parameters_of
from stockwise.agent.sources.values import as_argument
from stockwise.agent.sources.words import LANGUAGE_FOLDER, Piece, claims, listed, pieces_of, vocabulary
from stockwise_shared._internal.text.phrases import Phrases, language_of
from stockwise_shared._internal.text.terms import has_chinese
from stockwise_shared.messages import Choice, Status, ToolKind, ToolSpec

_NOTES = "sources"
_MAX_PIECES = 80
_MAX_CHOICES = 4
_LONGEST_REPLY = 8


class WithSources:
    def __init__(self, warehouse: Planner) -> None:
        self.name = warehouse.name
        self._warehouse = warehouse
        self._phrases = Phrases(LANGUAGE_FOLDER)

    async def plan(self, turn: Turn) -> AsyncGenerator[Move, Any]:
        async with aclosing(self._warehouse.plan(turn)) as moves:
            move = await anext(moves)
            sources = [spec for spec in await turn.shortlist() if spec.kind is ToolKind.SOURCE]
            if sources and turn.form is None and (instead := self._instead_of(move, sources, turn)):
                yield instead
                yield Report()
                return
            with suppress(StopAsyncIteration):
                while True:
                    move = await moves.asend((yield move))

    def _instead_of(self, move: Move, sources: Sequence[ToolSpec], turn: Turn) -> Move | None:
        text, pieces = pieces_of(turn.mentions, turn.text)
        if not pieces or len(pieces) > _MAX_PIECES:
            return None
        unsure = isinstance(move, Unsure)
        if continued := _continued(sources, turn, text, pieces, unsure):
            return self._take(continued, turn)
        fits = [
            found for spec in sources if (found := fit(spec, text, pieces)) and _will_do(found, unsure, turn, pieces)
        ]
        if not fits:
            return self._near_miss(move, sources, turn, pieces)
        first = max(found.rank for found in fits)
        best = [found for found in fits if found.rank == first]
        if len(best) == 1:
            return self._take(best[0], turn)
        if not (best[0].taught or len(best) <= _MAX_CHOICES):
            return None
        names = [found.spec.name for found in best[:_MAX_CHOICES]]
        choices = [Choice(label=name, reply=f"{name}: {turn.text}") for name in names]
        return Unsure(Reply(Status.CLARIFY, self._phrases.say(turn.language, "replies.which", sources=names), choices))

    def _near_miss(self, move: Move, sources: Sequence[ToolSpec], turn: Turn, pieces: Sequence[Piece]) -> Move | None:
        """Still declines, but without saying that nothing is known of what a source is there for."""
        if not (isinstance(move, Unsure) and move.otherwise.status is Status.UNSUPPORTED):
            return None
        texts = (text for spec in turn.warehouse_tools.values() for text in (spec.description, *spec.examples))
        common = vocabulary(*texts, *listed("filler")).known(pieces)
        words = {n for n, piece in enumerate(pieces) if not piece.literal} - common
        for spec in sources:
            shared = words & vocabulary(*claims(spec.description)).known(pieces)
            # Chinese characters that stand together count as one word.
            others = [n for n in words - shared if n - 1 not in words - shared or not has_chinese(pieces[n].text)]
            if shared & vocabulary(*spec.examples).known(pieces) and len(shared) > len(others):
                example = max(spec.examples, key=lambda text: language_of(text) == turn.language)
                hint = self._phrases.say(turn.language, "replies.near", source=spec.name, example=example)
                return Unsure(Reply(Status.UNSUPPORTED, hint))
        return None

    def _take(self, found: Fit, turn: Turn) -> Move:
        # What the warehouse's planner made of this turn is not what the next one follows on from.
        turn.notes.clear()
        turn.found.understood.clear()
        turn.found.words.clear()
        turn.notes.update({"tool": found.spec.name, _NOTES: {"arguments": found.arguments, "missing": found.missing}})
        if not found.missing:
            return Run([Call(tool=found.spec.name, arguments=found.arguments)])
        parameters = parameters_of(found.spec)
        missing = [
            (
                name,
                str(parameters[name].get("description", ""))[:120].rstrip(".。"),
                parameters[name].get("enum", [])[:8],
            )
            for name in found.missing
        ]
        question = self._phrases.say(turn.language, "replies.missing", source=found.spec.name, missing=missing)
        # A model, if there is one, may read the missing part where this could not.
        return Unsure(Reply(Status.CLARIFY, question))


def _will_do(found: Fit, warehouse_is_unsure: bool, turn: Turn, pieces: Sequence[Piece]) -> bool:
    if found.named and any(piece.text == found.spec.name and not piece.text.isalpha() for piece in pieces):
        return True
    if not warehouse_is_unsure:
        # With nothing of the warehouse's named, its planner may have taken the source's own word for a product.
        curated = bool(found.spec.examples or found.spec.metrics) and not any(piece.matches for piece in pieces)
        return (found.taught or curated) and not found.unplaced and _goes_beyond_the_warehouse(found, turn, pieces)
    if found.taught or found.named or (found.words >= 1 and found.spec.examples and not found.unplaced):
        return True
    return found.words >= 2 or (found.words >= 1 and bool(found.arguments) and not found.missing)


def _goes_beyond_the_warehouse(found: Fit, turn: Turn, pieces: Sequence[Piece]) -> bool:
    """Whether it is asked for by some word, such as parcel, that no warehouse tool's description or examples have."""
    texts = (text for spec in turn.warehouse_tools.values() for text in (spec.description, *spec.examples))
    return bool(found.telling - vocabulary(*texts).known(pieces))


def _continued(sources: Sequence[ToolSpec], turn: Turn, text: str, pieces: Sequence[Piece], unsure: bool) -> Fit | None:
    """A text that only gives what the last turn's source was missing, or another value for it."""
    notes = turn.history[-1].notes.get(_NOTES) if turn.history else None
    spec = next((spec for spec in sources if notes and spec.name == turn.history[-1].notes["tool"]), None)
    if not (notes and spec):
        return None
    waits = notes["missing"] if turn.history[-1].status is Status.CLARIFY else []
    if not unsure and any(piece.matches for piece in pieces) and not (waits and len(pieces) == 1):
        return None
    found = fit(spec, text, pieces, notes["arguments"])
    if found and not found.words and not found.unplaced and found.arguments != notes["arguments"]:
        return found
    filler = vocabulary(*listed("filler"), *listed("conditions")).known(pieces)
    # Asked for one thing, a person replies with just that, in whatever case or script.
    if len(waits) == 1 and unsure and not filler and len(pieces) <= _LONGEST_REPLY and not (found and found.words):
        whole = Piece(text[pieces[0].start : pieces[-1].end], 0, len(text), ())
        if (value := as_argument(whole, waits[0], parameters_of(spec).get(waits[0], {}))) is not None:
            return Fit(spec, {**notes["arguments"], waits[0]: value}, [])
    return None
