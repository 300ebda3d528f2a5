"""The builtin planner: decides what a turn asks, and makes the moves that answer it."""

import asyncio
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing, suppress
from dataclasses import replace
from typing import Any

from pydantic import ValidationError

from stockwise.agent.parser import dictionary, pinning
from stockwise.agent.parser.agreeing import agreed
from stockwise.agent.parser.composing import Setting
from stockwise.agent.parser.deciding import Decider, Decision
from stockwise.agent.parser.describing import Describer
from stockwise.agent.parser.following import after_declining
from stockwise.agent.parser.forms import OPEN, Filter, Form
from stockwise.agent.parser.knowledge import Knowledge
from stockwise.agent.parser.memory import NOTES, Listed, Memory, listed_by, recall
from stockwise.agent.parser.own_replies import reply_to
from stockwise.agent.parser.ranking import Weights
from stockwise.agent.parser.requests import Requests, form_of
from stockwise.agent.parser.sources.candidates import Candidates
from stockwise.agent.parser.sources.contest import Contest
from stockwise.agent.parser.sources.knowledge import Source
from stockwise.agent.parser.sources.moves import source_moves
from stockwise.agent.planning import TOOLS, Call, Evidence, Move, Reply, Report, Run, Try, Turn, Unsure
from stockwise_shared._internal.contracts.openings import OPENS
from stockwise_shared._internal.contracts.pins import PIN_ANSWER
from stockwise_shared.messages import Choice, Code, Status, ToolKind, ToolSpec, Understood

_MOST_CHOICES = 8
_MOST_TRIED = 4
_LONG = 200
_OPEN_ORDERS = Form(
    ("orders",),
    listed=True,
    where=(Filter("status", "is", OPEN[0]),),
    order="date",
    rising=True,
    limit=_MOST_CHOICES,
)


class Builtin:
    name = "builtin"

    def __init__(self) -> None:
        self._weights = Weights.read()

    def learn(self, specs: dict[str, ToolSpec]) -> None:
        self.known = Knowledge(specs)
        self._candidates = Candidates(self.known)
        dictionary.load()

    async def plan(self, turn: Turn) -> AsyncGenerator[Move, Any]:
        plan = _Plan(turn, self.known, self._weights)
        # A long text can take a third of a second, for which the other questions should not wait.
        decision = await asyncio.to_thread(plan.decide) if len(turn.text) > _LONG else plan.decide()
        if sources := await self._sources(turn, decision):
            decision = self._with_sources(turn, decision, sources)
        is_source = any(form.source for form in decision.forms)
        async with aclosing(
            source_moves(turn, self.known, decision, sources) if is_source else plan.moves(decision)
        ) as moves:
            move = await anext(moves)
            with suppress(StopAsyncIteration):
                while True:
                    move = await moves.asend((yield move))

    def decide(self, turn: Turn, sources: Sequence[Source] = ()) -> Decision:
        """What the turn would be taken to ask. Nothing is run, and nothing remembered."""
        decision = _Plan(turn, self.known, self._weights).decide()
        return self._with_sources(turn, decision, sources) if sources else decision

    async def sources(self, turn: Turn) -> list[Source]:
        """Those that the turn may be a question to."""
        return await self._sources(turn, None)

    async def _sources(self, turn: Turn, own: Decision | None) -> list[Source]:
        if not (sources := await self._candidates.shortlisted(turn)):
            return []
        own = own or self.decide(turn)
        if chosen := {form.source for form in own.forms if form.source}:
            return await self._candidates.refreshed(turn, [one for one in sources if one.name in chosen])
        contenders = [] if turn.form is not None else Contest(turn, self.known, own, self.decide).contenders(sources)
        return await self._candidates.refreshed(turn, contenders)

    def _with_sources(self, turn: Turn, own: Decision, sources: Sequence[Source]) -> Decision:
        is_chosen = any(form.source for form in own.forms)
        return own if is_chosen else Contest(turn, self.known, own, self.decide).decide(sources)

    def understood(self, turn: Turn, calls: Sequence[Call]) -> list[Understood]:
        """What a model's calls asked, in the form that the parser would have given them."""
        forms = (form_of(call, self.known) for call in calls)
        return [_Plan(turn, self.known, self._weights).describer.understood(form) for form in forms if form]


class _Plan:
    def __init__(self, turn: Turn, known: Knowledge, weights: Weights) -> None:
        columns, who = {one.header: one for one in turn.mentions.columns}, turn.principal
        self._turn, self._known = turn, known
        self._setting = Setting(known, weights, columns, who.role.value, turn.mentions.now.date())
        self.describer = Describer(known, turn.language, who.role, columns)
        self._requests = Requests(known, who.user)
        self._earlier = recall(turn.history, known)
        self._listed = {self._earlier.form: self._earlier.listed} if self._earlier.listed else {}

    async def moves(self, decision: Decision) -> AsyncGenerator[Move, Any]:
        turn = self._turn
        if turn.is_once and not turn.is_backed and (trials := self._trials(decision)):
            results = iter((yield Try([call for calls in trials for call in calls])))
            close = [one for one, _ in decision.close]
            if settled := agreed(close, [[next(results).result for _ in calls] for calls in trials], self._known):
                decision = decision.close[close.index(settled)][1]
        memory = decision.memory
        self._keep(memory)
        if offered := [form.source for forms in memory.offers.values() for form in forms if form.source]:
            turn.notes[TOOLS] = offered
        turn.found.words = decision.words
        if decision.doubt:
            yield Unsure(decision.doubt)
        elif decision.call:
            self._keep(memory, opens=_opened_by((yield Run([decision.call]))))
        elif reply := self._without_a_call(decision):
            yield reply
        for form in decision.forms:
            self._keep(memory, form=form, listed=None)
            for inner in [one.query for one in form.where if one.query and self._needs_rows(form, one)]:
                if not self._note(inner, (yield Run(self._requests.calls(inner)))):
                    yield Report()
            form = form.but(where=tuple(self._with_codes(form, one) for one in form.where))
            if any(not (one.query or one.value) for one in form.where):
                yield Report() if len(self._listed) > bool(self._earlier.listed) else self._reply("declined.no_rows")
            if any(one.query and not self._can_nest(form, one) for one in form.where):
                yield self._reply("declined.too_many")
            self._keep(memory, form=form)
            if missing := self._known.missing(form):
                self._keep(memory, missing=missing)
                evidence = (yield Run(self._requests.calls(_OPEN_ORDERS))) if self._offers_orders(form, missing) else []
                yield self._ask_for(missing, form, memory, evidence)
            turn.found.understood.append(self.describer.understood(form))
            evidence = yield Run(self._requests.calls(form))
            if not self._note(form, evidence):
                missing = next((item.result.data.get("missing") for item in evidence), None)
                self._keep(memory, offers=self._choices_of(form, evidence), missing=missing)
            self._keep(memory, listed=self._listed[form], opens=_opened_by(evidence))
        yield Report()

    def decide(self) -> Decision:
        decision = self._read()
        is_own = decision.forms and not decision.forms[-1].source
        described = self._known.subjects[decision.forms[-1].asks[0]].described if is_own else None
        if described and described.tool == PIN_ANSWER:
            # In a longer message it would be unclear which answer is meant.
            turn = replace(self._turn, history=[]) if decision.forms[1:] else self._turn
            action = str(described.arguments["action"])
            call = pinning.call_for(action, turn, self._earlier.form, self._known, self.describer)
            return Decision(Memory(), words=decision.words, call=call)
        return decision

    def _trials(self, decision: Decision) -> list[list[Call]]:
        """For each close reading a call to each of its forms, or none if it takes more than that."""
        trials: list[list[Call]] = []
        for _, taken in decision.close:
            calls = [call for form in taken.forms for call in self._only_call(form)]
            fits = len(calls) == len(taken.forms) and sum(map(len, trials)) + len(calls) <= _MOST_TRIED
            trials.append(calls if fits else [])
        return trials if trials[1:] and trials[0] else []

    def _only_call(self, form: Form) -> list[Call]:
        form = form.but(where=tuple(self._with_codes(form, one) for one in form.where))
        if self._known.missing(form) or not all(self._can_nest(form, f) if f.query else f.value for f in form.where):
            return []
        calls = self._requests.calls(form)
        return [] if calls[1:] else calls

    def _opening(self, call: Call) -> Decision:
        """As a form where there is one, so that it can be followed up like any answer."""
        form = form_of(call, self._known)
        return Decision(Memory(), (form,)) if form and self._requests.is_whole(form) else Decision(Memory(), call=call)

    def _read(self) -> Decision:
        if self._turn.form is None:
            if call := self._earlier.opens.get(self._turn.text):
                return self._opening(call)
            return Decider(self._turn, self._setting, self._earlier, self.describer).decide()
        tool, arguments = self._turn.form.get("tool"), self._turn.form.get("arguments")
        spec = self._known.specs.get(tool) if isinstance(tool, str) else None
        if spec and spec.kind in (ToolKind.QUERY, ToolKind.ANALYSIS) and isinstance(arguments, dict):
            return self._opening(Call(tool=spec.name, arguments=arguments))
        try:
            form = Form.read(self._turn.form)
        except ValidationError:
            form = Form(())
        return Decision(Memory(), (form if form.source or self._requests.is_whole(form) else Form(("unclear",)),))

    def _keep(self, memory: Memory, **changes: Any) -> None:
        """At once, since a replayed turn ends at its first move."""
        for name, value in changes.items():
            setattr(memory, name, value)
        self._turn.notes[NOTES] = memory.notes()

    def _without_a_call(self, decision: Decision) -> Move | None:
        turn, earlier = self._turn, self._earlier
        for form in decision.forms:
            if reply := reply_to(form, turn, self._known, self.describer, earlier.others):
                if form.asks == ("wrong",):
                    turn.found.wrong = turn.history[-1].question_id if turn.history else None
                    self._keep(Memory(form=earlier.form, offers=earlier.others))
                elif form.asks[0] in ("thanks", "greeting", "help", "export") or form.arguments:
                    self._keep(earlier)
                else:
                    tokens = self._known.reader.read(turn.mentions)
                    self._keep(Memory(form=after_declining(tokens, earlier.before).form))
                return reply
            if not self._known.allows(turn.principal.role, form):
                return Reply(Status.DENIED, self.describer.say("forbidden", role=turn.principal.role.value))
        return None

    def _can_nest(self, form: Form, one: Filter) -> bool:
        return bool(self._known.subjects[form.asks[0]].measure) and self._requests.can_nest(one)

    def _needs_rows(self, form: Form, one: Filter) -> bool:
        return one.query not in self._listed and not self._can_nest(form, one)

    def _note(self, form: Form, evidence: Sequence[Evidence]) -> bool:
        """Keeps what an answer listed, and says whether it was one."""
        names = [*form.by, *self._known.subjects[form.asks[0]].members]
        self._listed[form] = listed_by([item.result for item in evidence], names, self._known.tools.columns)
        return all(item.result.code is Code.OK for item in evidence)

    def _with_codes(self, form: Form, one: Filter) -> Filter:
        """ "Those" are the very rows that were shown, if all of them were."""
        listed: Listed | None = self._listed.get(one.query) if one.query else None
        if not (listed and one.query) or (one.field not in listed.codes and self._can_nest(form, one)):
            return one
        codes = listed.codes.get(one.field, [])
        if one.value and isinstance(row := one.value[0], int):
            codes = codes[row - 1 : row] if row > 0 else codes[-1:]
        elif not (listed.is_whole or one.query.limit):
            return one
        return replace(one, value=tuple(dict.fromkeys(filter(None, codes))), query=None)

    def _offers_orders(self, form: Form, missing: str) -> bool:
        return missing == "order" and form.asks != ("delivery_detail",)

    def _ask_for(self, missing: str, form: Form, memory: Memory, evidence: Sequence[Evidence]) -> Move:
        codes = listed_by([item.result for item in evidence], ["order"], self._known.tools.columns).codes.get(
            "order", []
        )
        named = {code: Filter("order", "is", (code,), concepts=("@outbound_order",)) for code in codes if code}
        self._keep(memory, offers={code: (form.but(where=(*form.where, one)),) for code, one in named.items()})
        is_write = self._known.writes(self._known.subjects[form.asks[0]])
        text = self.describer.say("missing", what=missing, is_write=is_write, has_choices=bool(named))
        reply = Reply(Status.CLARIFY, text, [Choice(label=code, reply=code) for code in named])
        return reply if evidence or is_write else Unsure(reply)

    def _choices_of(self, form: Form, evidence: Sequence[Evidence]) -> dict[str, tuple[Form, ...]]:
        """Where a tool asks which of several things a name means, each choice is the same form with that thing."""
        for result in (item.result for item in evidence):
            typed = result.data.get("typed")
            for doubtful in (one for one in form.where if typed is not None and typed in one.value):
                return {choice.reply: (_instead(form, doubtful, typed, choice),) for choice in result.choices}
        return {}

    def _reply(self, key: str) -> Reply:
        return Reply(Status.CLARIFY, self.describer.say(key))


def _opened_by(evidence: Sequence[Evidence]) -> dict[str, Call]:
    return {reply: Call(**call) for item in evidence for reply, call in item.result.data.get(OPENS, {}).items()}


def _instead(form: Form, doubtful: Filter, typed: object, choice: Choice) -> Form:
    values = tuple(choice.reply if value == typed else value for value in doubtful.value)
    settled = replace(doubtful, value=values, label=None if values[1:] else choice.label)
    return form.but(where=tuple(settled if one is doubtful else one for one in form.where))
