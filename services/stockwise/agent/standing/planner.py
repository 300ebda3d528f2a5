"""Stands before the other planners, and takes the turns that keep a question or are about those kept.

The question within such a turn is read and answered by the builtin planner as any other is. So every word still has a
job, a doubt is asked back, and only what has just been answered can be kept.
"""

from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing, suppress
from dataclasses import replace
from typing import Any

from pydantic import ValidationError

from stockwise.agent.parser.forms import Form
from stockwise.agent.parser.memory import recall, source_form
from stockwise.agent.parser.numbers import Numbers
from stockwise.agent.parser.planner import Builtin
from stockwise.agent.parser.tokens import BOUND, Bound
from stockwise.agent.planning import Call, Evidence, Move, Planner, Reply, Report, Run, Turn, Unsure
from stockwise.agent.standing.frames import Frame, Frames, Impossible, Keeping, Once, Request
from stockwise.agent.standing.patterns import Said, phrases
from stockwise.agent.standing.watches import Watches, own_bound, waits_for
from stockwise_shared._internal.contracts import standing
from stockwise_shared._internal.contracts.mentions import Mentions
from stockwise_shared._internal.contracts.standing import Keep
from stockwise_shared._internal.text.phrases import LANGUAGES
from stockwise_shared.messages import Code, Model, Status, ToolKind, Word

_NOTES = "standing"
_Moves = AsyncGenerator[Move, Any]


class _Notes(Model):
    number: int | None = None
    """Of the standing question that the turn was about."""
    waiting: Frame | None = None
    """A request whose question was asked back."""
    replies: list[str] = []


class WithStanding:
    def __init__(self, builtin: Builtin, others: Planner) -> None:
        """`others` gets every turn that is not taken."""
        self.name = others.name
        self._builtin, self._others = builtin, others
        numbers = Numbers()
        self._frames = [Frames(language, numbers) for language in LANGUAGES]

    async def plan(self, turn: Turn) -> _Moves:
        # What is kept runs with no model, and on rows other than today's.
        kept = replace(turn, is_once=False, is_backed=False)
        match request := self._request(kept):
            case None:
                moves = self._others.plan(turn)
            case Once(question):
                moves = self._others.plan(_asking(turn, question))
            case Impossible(reason):
                moves = _only(Reply(Status.CLARIFY, _say(turn, "not_kept", reason)))
            case Call():
                moves = _about_those_kept(turn, request)
            case Keeping():
                moves = _Keeper(self._builtin, kept, request).moves()
        async with aclosing(moves):
            move = await anext(moves)
            with suppress(StopAsyncIteration):
                while True:
                    move = await moves.asend((yield move))

    def _request(self, turn: Turn) -> Request | None:
        notes = _Notes()
        with suppress(ValidationError):
            notes = _Notes.model_validate(turn.history[-1].notes.get(_NOTES, {}) if turn.history else {})
        request = next(filter(None, (one.read(turn.text, turn.mentions, notes.number) for one in self._frames)), None)
        if turn.form is not None:
            # A control's text only says what it does, but for the button that keeps its answer.
            return request if isinstance(request, Keeping) and request.refers else None
        if request or not notes.waiting:
            return request
        if turn.text not in notes.replies:
            decision, earlier = self._builtin.decide(turn), recall(turn.history, self._builtin.known)
            completes = earlier.missing and earlier.form and [one.asks for one in decision.forms] == [earlier.form.asks]
            if not (decision.forms and (completes or not decision.words)):
                return None
        return Keeping(notes.waiting, Said(turn.mentions), leans=True, is_of_each=True)


class _Keeper:
    def __init__(self, builtin: Builtin, turn: Turn, request: Keeping) -> None:
        self._builtin, self._turn, self._request = builtin, turn, request
        self._not_yet = "not_scheduled" if request.frame.schedule else "not_kept"

    async def moves(self) -> _Moves:
        turn, request = self._turn, self._request
        before = turn.history[-1] if turn.history else None
        frame, texts, inner = request.frame, [request.question.mentions], None
        if request.refers or request.leans:
            texts += [Mentions(text=one.text, now=turn.mentions.now, mentions=[]) for one in reversed(turn.history)]
        if not request.refers:
            inner, bound = await self._reading()
            frame = frame.model_copy(update={"bound": bound or frame.bound})
        elif form := turn.form or self._form_before():
            inner = replace(turn, form=form)
        elif not (before and before.status is Status.ANSWERED and self._are_lookups(before.calls)):
            yield self._decline("nothing_before", Status.CLARIFY)
            return
        if request.refers and before:
            # A form may be of any earlier answer.
            text = "" if turn.form else phrases.say(turn.language, "replies.text", before=before.text, text=frame.text)
            frame = frame.model_copy(update={"text": text})

        evidence: list[Evidence] = []
        if inner:
            async with aclosing(self._builtin.plan(inner)) as moves:
                move = await anext(moves)
                while isinstance(move, Run) and self._are_lookups(move.calls):
                    evidence += (found := (yield move))
                    move = await moves.asend(found)
            if ending := self._unless_answered(frame, move, evidence):
                yield ending
                return
        forms = [Form.read(one.form) for one in turn.found.understood]
        turn.found.understood.clear()
        turn.found.words += [Word(text=words, job="standing") for words in request.words]
        sources = (
            await self._builtin.sources(replace(turn, form=forms[0].written())) if forms and forms[0].source else []
        )
        watches = Watches(sources[0].known if sources else self._builtin.known, turn, frame, texts)
        try:
            if forms:
                keep = watches.of_forms(forms)
            elif inner:
                keep = watches.of_calls([item.call for item in evidence], request.question.text)
            else:
                assert before
                keep = watches.of_calls(before.calls, before.text)
        except ValidationError:
            yield self._decline("too_many", Status.UNSUPPORTED)
            return
        [kept] = yield _keeping(keep)
        if kept.result.data.get(standing.TOO_MANY_ROWS) and (recent := watches.recent(forms)):
            [kept] = yield _keeping(watches.of_forms(recent))
        _note(turn, number=kept.result.data.get("number"))
        yield Report(only=[kept], opening="" if kept.result.code is Code.OK else _say(turn, self._not_yet))

    async def _reading(self) -> tuple[Turn, Bound | None]:
        """The question to ask, and the bound on its total if that was taken off it."""
        request, known = self._request, self._builtin.known
        turn = self._turn if request.leans else replace(self._turn, history=())
        whole = _asking(turn, request.question)
        if request.without_event:
            bare = _asking(turn, request.without_event)
            if any(waits_for(request.frame.event, form) for form in self._builtin.decide(bare).forms):
                return bare, None
        bounds = [token for token in known.reader.read(whole.mentions) if token.meaning(BOUND)]
        if request.frame.schedule or request.is_of_each or len(bounds) != 1:
            return whole, None
        unbounded = request.question.without(bounds[0].start, bounds[0].end)
        said = {token.concept for token in known.reader.read(unbounded.mentions)}
        if "@product" in said and said <= {"@product", "@warehouse", "warehouse", *known.light, "plain", "or"}:
            # "When P-100 drops below 50" is of its stock, whatever else a number beside a product could be.
            stock = phrases.file(turn.language, "frames")["stock_of"]
            whole, unbounded = _asking(turn, request.question.replaced(0, 0, stock)), unbounded.replaced(0, 0, stock)
        total = _asking(turn, unbounded)
        sources = await self._builtin.sources(total)
        figures, forms = (self._builtin.decide(one, sources).forms for one in (total, whole))
        known = next((one.known for one in sources if figures and one.name == figures[0].source), known)
        subject = known.subjects[figures[0].asks[0]] if len(figures) == 1 else None
        if not (subject and subject.measure) or figures[0].by or figures[0].asks[1:]:
            return whole, None
        if subject.timing != "period" and [len(one.value) for one in figures[0].where if one.field == "product"] > [1]:
            return whole, None
        # "Stock below 50" is of each product, and "units shipped today above 900" of them all.
        is_of_all = (
            not forms
            or (figures[0].source and not figures[0].listed and forms[0].listed)
            or (subject.timing == "period" and bool(forms[0].by and own_bound(forms[0])))
        )
        meaning = bounds[0].meaning(BOUND)
        return (total, meaning.value) if is_of_all and meaning and meaning.value.op else (whole, None)

    def _form_before(self) -> dict[str, Any] | None:
        history = self._turn.history
        form = source_form(history) or recall(history, self._builtin.known).form
        is_one = history and history[-1].status is Status.ANSWERED and len(history[-1].calls) == 1
        return form.written() if form and is_one else None

    def _are_lookups(self, calls: Sequence[Call]) -> bool:
        kinds = (spec.kind for call in calls if (spec := self._turn.warehouse_tools.get(call.tool)))
        return bool(calls) and ToolKind.OPERATION not in kinds and not any(c.tool in standing.TOOLS for c in calls)

    def _unless_answered(self, frame: Frame, move: Move, evidence: Sequence[Evidence]) -> Move | None:
        """No model is asked: it would answer once, and the asker would wait for news that never comes."""
        turn, move = self._turn, move.otherwise if isinstance(move, Unsure) else move
        if isinstance(move, Report) and all(item.result.code is Code.OK for item in evidence):
            return None
        turn.found.understood.clear()
        if isinstance(move, Run):
            return self._decline("no_write", Status.UNSUPPORTED)
        if isinstance(move, Reply) and move.status is Status.ANSWERED:
            return self._decline("no_lookup", Status.UNSUPPORTED)
        choices = move.choices if isinstance(move, Reply) else [c for item in evidence for c in item.result.choices]
        if isinstance(move, Reply) and move.status is not Status.CLARIFY:
            # They are examples of other questions, and no readings of this one.
            choices = ()
        _note(turn, waiting=frame, replies=[choice.reply for choice in choices])
        if isinstance(move, Reply):
            return Reply(move.status, phrases.join(turn.language, [_say(turn, self._not_yet), move.text]), choices)
        return Report(opening=_say(turn, self._not_yet))

    def _decline(self, reason: str, status: Status) -> Reply:
        self._turn.notes.clear()
        return Reply(status, _say(self._turn, self._not_yet, reason))


async def _about_those_kept(turn: Turn, call: Call) -> _Moves:
    [done] = yield Run([call])
    numbers = done.result.data.get("numbers", [])
    _note(turn, number=numbers[0] if len(numbers) == 1 else None)
    yield Report()


async def _only(move: Move) -> _Moves:
    yield move


def _keeping(keep: Keep) -> Run:
    return Run([Call(tool=standing.KEEP_QUESTION, arguments=keep.model_dump(mode="json", exclude_defaults=True))])


def _asking(turn: Turn, question: Said) -> Turn:
    """Its notes and findings are still those of the whole turn."""
    return replace(turn, text=question.text, mentions=question.mentions)


def _note(turn: Turn, **notes: Any) -> None:
    turn.notes[_NOTES] = _Notes(**notes).model_dump(mode="json", exclude_defaults=True)


def _say(turn: Turn, *keys: str) -> str:
    return phrases.join(turn.language, [phrases.say(turn.language, f"replies.{key}") for key in keys])
