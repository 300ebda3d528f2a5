"""Decides what a question asks for. docs/language.md gives the order in which the readings are tried."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from itertools import chain, pairwise, repeat, tee

from stockwise.agent.builtin import clauses
from stockwise.agent.builtin.binding import MAX_CALLS, Binder, Request, Unhonoured
from stockwise.agent.builtin.classifier import OUTSIDE, Classifier
from stockwise.agent.builtin.conversation import GOODS, ORDERS, Context
from stockwise.agent.builtin.intents import Intent
from stockwise.agent.builtin.tokens import CODE, NOUN, NUMBER, PLAIN, PRODUCT, STOP, UNKNOWN, Thing, Token
from stockwise.agent.builtin.vocabulary import Vocabulary

# The least probability at which a tool is believed: when every word is known, when one is not, and for a write.
_LIKELY = 0.1
_LIKELY_DESPITE_UNKNOWNS = 0.6
_LIKELY_WRITE = 0.8
_LIKELY_OTHERWISE = 0.6
_CLEAR = 0.85
_MOST_UNKNOWNS = 2
_MOST_LOOSE = 2
_MOST_TOKENS = 120
_LONGEST_NAME = 40

_FOLLOWS = frozenset({"follow", "only", "instead"})
_ASKS_AFRESH = frozenset({"which", "how_many", "show", "whether"})
_PARTICULAR = ORDERS | {PRODUCT, "@location", "@batch"}
_GENERAL = frozenset({"product", "all", "order"})


@dataclass(frozen=True)
class Bare:
    """A product's code or name, with no hint of what is wanted."""

    token: Token


@dataclass(frozen=True)
class Declined:
    token: Token | None = None
    """What stood in the way, if one thing did."""
    tool: str | None = None
    """The tool that it was clearly meant for."""


Outcome = list[Request] | Bare | Declined


@dataclass(frozen=True)
class Understanding:
    intents: Mapping[str, Intent]
    classifier: Classifier
    vocabulary: Vocabulary
    today: date
    spare: int = 0
    """How many loose words a question may have that its tool has no use for."""

    def of_any(self, readings: Iterator[Sequence[Token]], context: Context) -> Outcome:
        """The first reading that is understood whole. Failing that, what was wrong with the first."""
        usual = next(readings)
        first = self.of(usual, context)
        if isinstance(first, Bare) or (
            isinstance(first, list) and (first[-1].intent.writes or not first[-1].missing())
        ):
            return first
        # Another sense may mend a question. It may not turn one that was clearly for one tool into another.
        meant = first.tool if isinstance(first, Declined) else None
        lenient = replace(self, spare=_MOST_LOOSE)
        ours, theirs = tee(readings)
        for understanding, tokens in chain(zip(repeat(self), ours), zip(repeat(lenient), chain([usual], theirs))):
            outcome = understanding.of(tokens, context)
            if isinstance(outcome, list) and not outcome[-1].missing():
                request = outcome[-1]
                if request.intent.spec.name == meant or (meant is None and request.likelihood >= _LIKELY_OTHERWISE):
                    return outcome
        return first

    def of(self, tokens: Sequence[Token], context: Context) -> Outcome:
        if not tokens or len(tokens) > _MOST_TOKENS:
            return Declined()
        if short := self._reply(tokens, context) or self._scan(tokens, context):
            return short
        parts = clauses.questions(tokens, self.vocabulary)
        if len(parts) > 1 and (requests := self._several(parts, context)):
            return requests
        request = self._one(tokens, context)
        return [request] if isinstance(request, Request) else request

    def _reply(self, tokens: Sequence[Token], context: Context) -> list[Request] | None:
        """An answer to "which of these?": one of them by its code, or by its place in the list."""
        said = [token for token in tokens if self.vocabulary.weighs(token) or token.symbol == UNKNOWN]
        said = [token for token in said if not token.optional] or said
        if len(said) != 1:
            return None
        token = said[0]
        place = {"first": 1, "second": 2, "third": 3, "final": len(context.choices)}.get(token.name, 0)
        named = [value for _, value in token.value.readings] if token.is_thing else [token.text]
        if token.name == NUMBER:
            place = int(token.value)
        chosen = [choice for choice in context.choices if choice in named] or context.choices[max(0, place - 1) : place]
        request = context.chosen(chosen[0]) if chosen else None
        if not (request or context.waits) and _ASKS_AFRESH.isdisjoint(t.symbol for t in tokens):
            request = context.adjusted(token, self.today)
        return [request] if request else None

    def _scan(self, tokens: Sequence[Token], context: Context) -> Outcome | None:
        """A text that is one code or name, and at most a word of courtesy."""
        said = [t for t in tokens if t.symbol not in (PLAIN, STOP, "the", "opener", "greeting", "thanks", "show")]
        if len(said) != 1 or not said[0].is_thing or said[0].negated or context.waits:
            return None
        token = said[0]
        if token.symbol in (PRODUCT, CODE) and not token.value.scanned:
            if context.intent and not context.intent.writes and any(s == PRODUCT for s, _ in context.things):
                return None
            if token.symbol == PRODUCT and (token.value.certain or not any(map(str.isdigit, token.text))):
                return Bare(token)
            token = replace(token, symbol=PRODUCT)
        elif context.intent and token.symbol in ("@warehouse", "@zone", "@category"):
            return None
        for intent in self.intents.values():
            if token.symbol in intent.scans:
                return [self._binder(intent, [token]).bind()]
        return None

    def _several(self, parts: Sequence[Sequence[Token]], context: Context) -> Outcome | None:
        requests: list[Request] = []
        for part in parts:
            request = self._one(part, context)
            if isinstance(request, Declined) or request.missing() or request.intent.writes:
                return None
            requests.append(request)
            context = Context.of(request)
        return requests if sum(len(request.calls()) for request in requests) <= MAX_CALLS else None

    def _one(self, tokens: Sequence[Token], context: Context) -> Request | Declined:
        declined: Declined | None = None
        for asked, remarks in clauses.readings(tokens, self.vocabulary):
            continuation = self._continuation(asked, context)
            if continuation and continuation.only_narrows:
                return continuation
            request = self._with_unknown_name(asked) or self._afresh(asked, remarks, context)
            if isinstance(request, Request):
                return request
            if continuation:
                return continuation
            declined = declined or request
        return declined or Declined()

    def _continuation(self, tokens: Sequence[Token], context: Context) -> Request | None:
        """The question before, asked of another product, place or period."""
        intent, symbols = context.intent, {token.symbol for token in tokens}
        if not intent or (intent.writes and not context.waits) or UNKNOWN in symbols:
            return None
        # "How many are urgent?" and "which?" lack the noun that would make them questions of their own.
        elliptical = symbols.isdisjoint(self.vocabulary.heads) and (
            {"how_many", "be"} <= symbols or not any(map(self.vocabulary.weighs, tokens))
        )
        if not (self._follows(tokens) or "refer" in symbols or elliptical or _ASKS_AFRESH.isdisjoint(symbols)):
            return None
        if context.waits:
            tokens = [replace(token, optional=False) for token in tokens]
        with suppress(Unhonoured):
            request = self._binder(intent, tokens).bind(context.said)
            if request.said or request.periods or "everywhere" in symbols:
                return context.continued(request, tokens)
        return None

    def _with_unknown_name(self, tokens: Sequence[Token]) -> Request | None:
        """Unknown words where the examples have a product go to the tool, which knows the close matches."""
        unknown = [at for at, token in enumerate(tokens) if token.name == UNKNOWN]
        if len(unknown) != 1 or tokens[unknown[0]].shade != NOUN or self.vocabulary.knows(tokens[unknown[0]].text):
            return None
        first = last = unknown[0]
        # "Almond milk" and "iPhone 15" are one name each, though a part of them is known or is a number.
        while last + 1 < len(tokens) and _is_part_of_name(tokens[last + 1], tokens[last], after=True):
            last += 1
        while first and _is_part_of_name(tokens[first - 1], tokens[first], after=False):
            first -= 1
        words = tokens[first : last + 1]
        text = "".join(" " * (a.end < b.start) + b.text for a, b in pairwise([words[0], *words]))
        name = Token(PRODUCT, text, words[0].start, words[-1].end, Thing(((PRODUCT, text),), certain=False))
        at, named = first, [*tokens[:first], name, *tokens[last + 1 :]]
        if len(text) > _LONGEST_NAME or sum(t.symbol in GOODS | ORDERS or t.symbol == CODE for t in named) > 1:
            return None
        label, probability = self.classifier.rank(named)[0]
        intent = self.intents.get(label)
        asks_of_one = any(t.symbol == "how_many" for t in named) or (intent and (intent.subject or intent.scans))
        if not (
            intent
            and intent.leans
            and asks_of_one
            and all(t.symbol != "product" for t in named)
            and probability >= _LIKELY_DESPITE_UNKNOWNS
        ):
            return None
        binder = self._binder(intent, named)
        if self.classifier.expects_name(named, at) and binder.is_called_for():
            with suppress(Unhonoured):
                return binder.bind()
        return None

    def _afresh(self, tokens: Sequence[Token], remarks: Sequence[Token], context: Context) -> Request | Declined:
        unknown = [token for token in tokens if token.symbol == UNKNOWN]
        if doubts := clauses.doubts(tokens, self.vocabulary, strict=False) or unknown[_MOST_UNKNOWNS:]:
            return Declined(doubts[0])
        symbols = {token.symbol for token in tokens}
        follows = self._follows(tokens) or "refer" in symbols
        carried = context.carried(tokens, self.today, period=follows)
        own_subject = not symbols.isdisjoint(GOODS | ORDERS | {CODE})
        if follows and ("refer" in symbols or not own_subject or self._follows(tokens)):
            tokens = [*(t for t in carried if t.is_thing), *tokens]
        leaning = not follows and not own_subject and symbols.isdisjoint(_GENERAL | {"@location", "@zone"})
        if leaning and any(token.symbol in GOODS | ORDERS for token in carried):
            request = self._likeliest([*carried, *tokens], remarks, [], bool(unknown))
            if (
                isinstance(request, Request)
                and request.intent.leans
                and (request.intent.subject or "which" not in symbols or ("stock" in symbols and not request.cued))
            ):
                return request
        request = self._likeliest(tokens, remarks, [t for t in carried if follows and not t.is_thing], bool(unknown))
        if isinstance(request, Declined) or not (follows and context.intent) or own_subject:
            return request
        if request.intent.spec is context.intent.spec and request.intent.fixed == context.intent.fixed:
            return context.continued(request, [token for token in tokens if not token.optional])
        # "Which of those..." picks from a list that another tool made, and this one has never seen.
        among = next((token for token in tokens if token.symbol == "among"), None)
        return Declined(among) if among and not any(s in GOODS | ORDERS for s, _ in context.things) else request

    def _likeliest(
        self, tokens: Sequence[Token], remarks: Sequence[Token], period: Sequence[Token], unknowns: bool
    ) -> Request | Declined:
        """The likeliest intent that honours every token."""
        ranking = self.classifier.rank(tokens)
        by_tool: dict[str, float] = {}
        for label, probability in ranking:
            tool = label.partition(".")[0]
            by_tool[tool] = by_tool.get(tool, 0) + probability
        obstacle = meant = None
        is_command = any(t.symbol == "commands" for t in tokens) and self.vocabulary.asking.isdisjoint(
            t.symbol for t in tokens
        )
        for label, _ in ranking:
            intent = self.intents.get(label)
            if intent is None:
                if by_tool[OUTSIDE] > 0.5:
                    break
                continue
            least = _LIKELY_WRITE if intent.writes else _LIKELY_DESPITE_UNKNOWNS if unknowns else _LIKELY
            if by_tool[intent.spec.name] < least or (intent.writes and unknowns):
                continue
            if not self._binder(intent, tokens).is_called_for() or (is_command and not intent.writes):
                continue
            meant = meant or (intent.spec.name if by_tool[intent.spec.name] >= _CLEAR else None)
            if _picks_out(intent, tokens) and (doubts := clauses.doubts(tokens, self.vocabulary, strict=True)):
                return Declined(doubts[0])
            bearing = clauses.bearing(remarks, tokens, intent.about, self.vocabulary.light)
            try:
                request = self._binder(intent, [*tokens, *period, *([] if intent.writes else bearing)]).bind(
                    spare=self.spare
                    if by_tool[intent.spec.name] >= _LIKELY_DESPITE_UNKNOWNS and not intent.writes
                    else 0
                )
            except Unhonoured as unhonoured:
                obstacle = obstacle or unhonoured.token
                continue
            if unknowns and intent.selects and not request.cued and all(t.symbol != "how_many" for t in tokens):
                # Nothing else says what is asked of these things, so the unknown word must.
                return Declined(next(token for token in tokens if token.symbol == UNKNOWN))
            return replace(request, likelihood=by_tool[intent.spec.name])
        return Declined(
            next((t for t in tokens if t.symbol in self.vocabulary.refused or t.symbol == UNKNOWN), obstacle), meant
        )

    @staticmethod
    def _follows(tokens: Sequence[Token]) -> bool:
        said = [token.symbol for token in tokens if not token.optional]
        if "among" in said:
            return True
        # 那 and 呢 also grace questions that are whole.
        is_whole = not _ASKS_AFRESH.isdisjoint(said) and not {"product", "order", "task", "batch"}.isdisjoint(said)
        return not is_whole and (not _FOLLOWS.isdisjoint(said) or said[:1] == ["and"])

    def _binder(self, intent: Intent, tokens: Sequence[Token]) -> Binder:
        return Binder(intent, tokens, self.vocabulary, self.today)


def _picks_out(intent: Intent, tokens: Sequence[Token]) -> bool:
    """Whether it selects among many things, so that any word may be what it selects them by."""
    return intent.selects and not any(t.symbol in _PARTICULAR and t.value.certain and not t.negated for t in tokens)


def _is_part_of_name(token: Token, neighbour: Token, *, after: bool) -> bool:
    if token.symbol == NUMBER:
        return after and neighbour.symbol == UNKNOWN
    touches = token.start == neighbour.end or token.end == neighbour.start
    return token.name == PRODUCT and not token.value.certain and not token.optional and (after or touches)
