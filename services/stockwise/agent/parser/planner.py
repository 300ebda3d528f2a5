"""Turns what was understood into the loop's moves."""

from collections.abc import AsyncGenerator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from stockwise.agent.parser import pointing
from stockwise.agent.parser.binding import Request
from stockwise.agent.parser.choosing import Chooser, Declined
from stockwise.agent.parser.classifier import Classifier
from stockwise.agent.parser.conversation import NOTES, Context
from stockwise.agent.parser.intents import Intent, intents_of
from stockwise.agent.parser.listed import rows_of
from stockwise.agent.parser.reading import Reader
from stockwise.agent.parser.saved import Store
from stockwise.agent.parser.tokens import PRODUCT, UNKNOWN, UNREAD, Token
from stockwise.agent.parser.understanding import Bare, understand
from stockwise.agent.parser.vocabulary import LANGUAGE_FOLDER, Vocabulary
from stockwise.agent.planning import Call, Evidence, Move, Reply, Report, Run, Turn, Unsure
from stockwise_shared._internal.text.phrases import Phrases, supported
from stockwise_shared.messages import Choice, Code, Role, Status, ToolSpec

_LONGEST_QUOTE = 40


@dataclass(frozen=True)
class _Knowledge:
    intents: dict[str, Intent]
    reader: Reader
    classifier: Classifier


class Builtin:
    name = "builtin"

    def __init__(self, cache_dir: Path) -> None:
        self._store = Store(cache_dir)
        self._phrases = Phrases(LANGUAGE_FOLDER)
        self._knowledge: _Knowledge | None = None

    def learn(self, specs: dict[str, ToolSpec]) -> None:
        """Blocks for some seconds, unless these sentences have been learnt before."""
        reader = Reader(Vocabulary.of(specs.values()))
        intents = {intent.name: intent for spec in specs.values() for intent in intents_of(spec)}
        self._knowledge = _Knowledge(intents, reader, self._store.classifier_for(specs))

    def close(self) -> None:
        """Cuts short a `learn` that is still training, so that the agent stops at once."""
        self._store.close()

    async def plan(self, turn: Turn) -> AsyncGenerator[Move, Any]:
        move = self.first_move(turn)
        evidence: Sequence[Evidence] = yield move
        if not isinstance(move, Run):
            return
        for result in (item.result for item in evidence):
            if result.code in (Code.AMBIGUOUS, Code.BAD_ARGUMENTS, Code.NOT_FOUND):
                choices = [choice.reply for choice in result.choices]
                turn.notes[NOTES] |= {"waits": True, "doubtful": result.data.get("typed"), "choices": choices}
        turn.notes[NOTES]["listed"] = rows_of(evidence)
        yield Report()

    def first_move(self, turn: Turn) -> Move:
        if (known := self._knowledge) is None:
            raise RuntimeError("The builtin planner was asked to plan before it had learnt the tools.")
        vocabulary, context = known.reader.vocabulary, Context.recall(turn.history, known.intents)
        if turn.text in context.offered and (chosen := context.chosen(turn.text)):
            return self._run([chosen], turn)
        chooser = Chooser(known.intents, known.classifier, vocabulary, turn.mentions.now.date())
        readings = known.reader.readings(turn.mentions)
        if turn.principal.role is Role.OPERATOR:
            # For anyone else, "do I have" speaks for the whole warehouse.
            readings = (pointing.with_own_tasks(tokens, vocabulary) for tokens in readings)
        match understand(readings, context, chooser):
            case Bare(token):
                return self._ask_what_of(token, turn)
            case Declined(token):
                tokens = known.reader.read(turn.mentions)
                turn.notes[NOTES] = context.after_declining(tokens, vocabulary).notes()
                return self._decline(token, tokens, turn, vocabulary)
            case [request] if (request.among or request.unsure_of) and not request.periods:
                return self._ask_which(request, turn)
            case requests:
                if doubts := [token for request in requests for token in request.unsure_of]:
                    # No choice could stand for several questions or periods.
                    turn.notes[NOTES] = Context(declined=True).notes()
                    return self._decline(doubts[0], doubts, turn, vocabulary)
                return self._run(requests, turn)

    def _run(self, requests: list[Request], turn: Turn) -> Move:
        missing = requests[-1].missing()
        turn.notes[NOTES] = replace(Context.of(requests[-1]), waits=bool(missing)).notes()
        if denial := self._denial(requests, turn):
            return denial
        if missing:
            known = missing in self._phrases.file(supported(turn.language), "replies")["missing"]
            question = self._say(turn, f"missing.{missing if known else 'other'}", argument=missing)
            return Unsure(Reply(Status.CLARIFY, question))
        calls = [Call(tool=r.intent.spec.name, arguments=arguments) for r in requests for arguments in r.calls()]
        return Run([call for at, call in enumerate(calls) if call not in calls[:at]])

    def _denial(self, requests: Sequence[Request], turn: Turn) -> Reply | None:
        if all(request.intent.spec.allows(turn.principal) for request in requests):
            return None
        return Reply(Status.DENIED, self._say(turn, "forbidden", role=turn.principal.role.value))

    def _ask_which(self, request: Request, turn: Turn) -> Move:
        """Which row of the list before it is about, or whether it is about some goods at all."""
        if denial := self._denial([request], turn):
            return denial
        if rows := request.among:
            question = self._say(turn, "which_row")
            choices = [Choice(label=row.label, reply=row.code) for row in rows]
            offered = {row.code: request.said_with({rows[0].code: row.code}) for row in rows}
            settled = request.said_with({rows[0].code: None})
        else:
            names = [token.text for token in request.unsure_of]
            question, *replies = (self._say(turn, f"scope.{part}", names=names) for part in ("ask", "only", "all"))
            choices = [Choice(label=reply, reply=reply) for reply in replies]
            settled = request.said_without(request.unsure_of)
            offered = dict(zip(replies, (request.said, settled), strict=True))
        context = Context.of(Request(request.intent, settled))
        turn.notes[NOTES] = replace(context, waits=True, choices=list(offered), offered=offered).notes()
        return Unsure(Reply(Status.CLARIFY, question, choices))

    def _ask_what_of(self, token: Token, turn: Turn) -> Reply:
        aspects = list(self._phrases.file(supported(turn.language), "replies")["aspects"])
        turn.notes[NOTES] = Context(things=[(PRODUCT, token.value.readings[0][1])], waits=True, choices=aspects).notes()
        choices = [
            Choice(
                **{part: self._say(turn, f"aspects.{aspect}.{part}", name=token.text) for part in ("label", "reply")}
            )
            for aspect in aspects
        ]
        return Reply(Status.CLARIFY, self._say(turn, "what_of", name=token.text), choices)

    def _decline(self, obstacle: Token | None, tokens: Sequence[Token], turn: Turn, vocabulary: Vocabulary) -> Move:
        replies = self._phrases.file(supported(turn.language), "replies")
        offers = [Choice(label=question, reply=question) for question in replies["offers"]]
        symbols = {token.symbol for token in tokens}
        if not any(t.symbol != "help" and (vocabulary.weighs(t) or t.symbol == UNKNOWN) for t in tokens):
            for courtesy in (symbol for symbol in ("help", "thanks", "greeting") if symbol in symbols):
                return Reply(Status.UNSUPPORTED, self._say(turn, courtesy), offers)
        if obstacle is None or obstacle.start == obstacle.end:
            return Unsure(Reply(Status.UNSUPPORTED, self._say(turn, "declined.unclear"), offers))
        words = turn.mentions.text[obstacle.start : obstacle.end][:_LONGEST_QUOTE]
        reason = UNKNOWN if obstacle.symbol == UNREAD else obstacle.symbol
        reason = reason if reason in replies["declined"] else "unhonoured"
        return Unsure(Reply(Status.UNSUPPORTED, self._say(turn, f"declined.{reason}", words=words)))

    def _say(self, turn: Turn, key: str, **values: Any) -> str:
        return self._phrases.say(turn.language, f"replies.{key}", **values)
