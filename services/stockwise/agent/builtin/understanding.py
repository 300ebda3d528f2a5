"""Decides what a question asks for. docs/language.md gives the order in which the readings are tried."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain, repeat, tee

from stockwise.agent.builtin import clauses
from stockwise.agent.builtin.binding import MAX_CALLS, Request, Unhonoured
from stockwise.agent.builtin.choosing import Chooser, Declined
from stockwise.agent.builtin.classifier import OUTSIDE
from stockwise.agent.builtin.conversation import Context
from stockwise.agent.builtin.passing import PARTLY_KNOWN, UNNAMED_TOPIC, Passing
from stockwise.agent.builtin.tokens import (
    CODE,
    GOODS,
    NOUN,
    NUMBER,
    ORDERS,
    PERIOD,
    PLAIN,
    PRODUCT,
    STOP,
    UNKNOWN,
    Token,
)
from stockwise.agent.builtin.vocabulary import Vocabulary

_MOST_TOKENS = 120
_OTHER_TOOL = 0.75
"""How likely a tool must be, for another sense of a word to take a question away from the likeliest."""

_COURTESIES = frozenset({PLAIN, STOP, "the", "opener", "greeting", "thanks", "show"})
_FOLLOWS = frozenset({"follow", "only", "instead"})
_ASKS_AFRESH = frozenset({"which", "how_many", "show", "whether"})
_ASKS_OF_IT = frozenset({"how_many", "detail", "status", "whether", "which", "total", "numbered", "show"})
_FIGURES = frozenset({"stock", "rate", "turnover", "barcode", "safety", "attribute", "supply_days"})
"""Beside one of these, "what" asks for a figure and not for a product."""
_NOUNS = frozenset({"product", "order", "task", "batch"})
_SUBJECTS = GOODS | ORDERS | {CODE}
_ELSEWHERE = frozenset({"product", "all", "order", "@location", "@zone"})
"""A question with one of these is not about the product of the turn before, unless it says so."""


@dataclass(frozen=True)
class Bare:
    """A product's code or name, with no hint of what is wanted."""

    token: Token


Outcome = list[Request] | Bare | Declined


def understand(readings: Iterator[Sequence[Token]], context: Context, chooser: Chooser) -> Outcome:
    """The first reading that is understood whole. Failing that, what was wrong with the first."""
    strict, lenient = _Attempt(chooser), _Attempt(replace(chooser, lenient=True))
    usual = next(readings)
    if not 0 < len(usual) <= _MOST_TOKENS:
        return Declined()
    first = strict.text(usual, context)
    if isinstance(first, Bare) or (isinstance(first, list) and (first[-1].intent.writes or not first[-1].missing())):
        return first
    # Another sense may mend a question. It may not turn one that was clearly for one tool into another.
    meant, likeliest = (first.tool, first.likeliest) if isinstance(first, Declined) else (None, None)
    others, again = tee(readings)
    for attempt, tokens in chain(zip(repeat(strict), others), zip(repeat(lenient), chain([usual], again))):
        outcome = attempt.text(tokens, context)
        if isinstance(outcome, list) and not (request := outcome[-1]).missing():
            tool = request.intent.spec.name
            least = PARTLY_KNOWN if likeliest in (tool, None, OUTSIDE) else _OTHER_TOOL
            if tool == meant if meant else request.likelihood >= least:
                return outcome
    return first


@dataclass(frozen=True)
class _Attempt:
    chooser: Chooser

    def text(self, tokens: Sequence[Token], context: Context) -> Outcome:
        if chosen := context.chosen_by_name(tokens):
            return [chosen]
        tokens = context.resolved(tokens)
        if short := self._reply(tokens, context) or self._scan(tokens, context):
            return short
        parts = clauses.questions(tokens, self.chooser.vocabulary)
        request = self._question(tokens, context)
        # "Is there enough, and what is short?" is one question if one call honours it all.
        heads = self.chooser.vocabulary.heads | {"how_many"}
        later = list(chain(*parts[1:]))
        if any(token.symbol == "enough" for token in later):
            # "Is the stock enough?" weighs it against what was just asked for.
            heads -= {"stock"}
        if isinstance(request, Request) and request.intent.subject:
            # "Where did the batch come from, and on which order?" goes on about the one thing.
            heads -= request.intent.about
        is_one = isinstance(request, Request) and not any(t.is_thing or t.symbol in heads for t in later)
        if len(parts) > 1 and not is_one and (requests := self._several(parts, context)):
            return requests
        return [request] if isinstance(request, Request) else request

    def _reply(self, tokens: Sequence[Token], context: Context) -> list[Request] | None:
        """One word that settles the turn before: a choice by its code or its place in the list, or another figure."""
        said = [token for token in tokens if self.chooser.vocabulary.weighs(token) or token.symbol == UNKNOWN]
        said = [token for token in said if not token.optional] or said
        if len(said) != 1:
            return None
        [token] = said
        places = {"first": 1, "second": 2, "third": 3, "final": len(context.choices)}
        place = int(token.value) if token.name == NUMBER else places.get(token.name, 0)
        named = [value for _, value in token.value.readings] if token.is_thing else [token.text]
        chosen = [choice for choice in context.choices if choice in named] or context.choices[max(0, place - 1) : place]
        if chosen and not context.intent:
            # The choices for a bare product are concepts.
            aspect = self._question([Token(chosen[0], token.text, token.start, token.end)], context)
            return [aspect] if isinstance(aspect, Request) else None
        request = context.chosen(chosen[0]) if chosen else None
        if not (request or context.waits) and _ASKS_AFRESH.isdisjoint(t.symbol for t in tokens):
            request = context.adjusted(token, self.chooser.today)
        return [request] if request else None

    def _scan(self, tokens: Sequence[Token], context: Context) -> Outcome | None:
        """A text that is one code or name, and at most a word of courtesy."""
        said = [token for token in tokens if token.symbol not in _COURTESIES]
        if len(said) != 1 or not said[0].is_thing or said[0].negated or context.expects(said[0]):
            return None
        [token] = said
        if context.declined and not context.intent and token.symbol in ("@warehouse", "@zone", "@category"):
            return Declined()
        if token.symbol in (PRODUCT, CODE) and not token.value.scanned:
            if token.symbol == PRODUCT and (token.value.certain or not any(map(str.isdigit, token.text))):
                return Bare(token)
            token = replace(token, symbol=PRODUCT)
        intent = next((intent for intent in self.chooser.intents.values() if token.symbol in intent.scans), None)
        return [self.chooser.binder(intent, [token]).bind()] if intent else None

    def _several(self, parts: Sequence[Sequence[Token]], context: Context) -> list[Request] | None:
        requests: list[Request] = []
        for part in parts:
            request = self._question(part, context)
            if isinstance(request, Declined) or request.missing() or request.intent.writes:
                return None
            if requests and _only_refines(request, part, requests[-1]):
                return None
            requests.append(request)
            context = Context.of(request)
        return requests if sum(len(request.calls()) for request in requests) <= MAX_CALLS else None

    def _question(self, tokens: Sequence[Token], context: Context) -> Request | Declined:
        failed: list[Request | Declined] = []
        for asked, remarks in clauses.readings(tokens, self.chooser.vocabulary, self.chooser.classifier):
            continuation = self._continuation(asked, context)
            if continuation and continuation.only_narrows:
                return continuation
            request = self.chooser.with_unknown_name(asked) or self._afresh(asked, remarks, context)
            if isinstance(request, Request) and (request.intent.writes or not request.missing()):
                return request
            if continuation and isinstance(request, Declined):
                return continuation
            failed.append(request)
        # A question back is better than none, and the first reading tells best what was wrong.
        return next((request for request in failed if isinstance(request, Request)), failed[0])

    def _continuation(self, tokens: Sequence[Token], context: Context) -> Request | None:
        """The question before, asked of another product, place or period."""
        intent, vocabulary = context.intent, self.chooser.vocabulary
        symbols = {token.symbol for token in tokens}
        if not intent or (intent.writes and not context.waits):
            return None
        # Beside a name an unknown word may well mean "without". Beside a period it is a verb: "widen it to 20 days".
        if UNKNOWN in symbols and any(t.is_thing or t.shade == NOUN or intent.writes for t in tokens):
            return None
        if not (_follows(tokens) or "refer" in symbols or _is_elliptical(tokens, vocabulary)):
            return None
        if context.waits:
            tokens = [replace(token, optional=False) for token in tokens]
        with suppress(Unhonoured):
            request = self.chooser.bind(Passing(intent, tokens, vocabulary, likelihood=0), earlier=context.said)
            if request.said or request.periods or "everywhere" in symbols:
                return context.continued(request, tokens)
        return None

    def _afresh(self, tokens: Sequence[Token], remarks: Sequence[Token], context: Context) -> Request | Declined:
        """A question of its own, which may still be about the product or place of the one before."""
        symbols = {token.symbol for token in tokens}
        # After "its stock, its record or its batches?", whatever does not ask afresh is the reply.
        replies = context.waits and not context.intent and symbols.isdisjoint({"which", "how_many", "whether"})
        follows = _follows(tokens) or "refer" in symbols or replies
        # After last week's shipments, "and the stock?" is today's.
        carried = context.carried(tokens, self.chooser.today, period=follows and "stock" not in symbols)
        has_subject = not symbols.isdisjoint(_SUBJECTS)
        if not follows:
            if not has_subject and symbols.isdisjoint(_ELSEWHERE) and any(t.symbol in _SUBJECTS for t in carried):
                request = self.chooser.choose([*carried, *tokens], remarks)
                if isinstance(request, Request) and _leans(request, tokens):
                    return context.in_period(request)
            request = self.chooser.choose(tokens, remarks)
            if isinstance(request, Declined) or has_subject:
                return request
            # "How many are urgent?" has no noun of its own, and counts among those of the question before.
            is_partial = "how_many" in symbols and symbols.isdisjoint(_NOUNS | {"stock", "location", "total"})
            return (
                context.continued(request, tokens)
                if is_partial and context.is_like(request)
                else context.in_period(request)
            )
        topics = (t for t in tokens if self.chooser.vocabulary.weighs(t) and not (t.is_thing and context.declined))
        if (carried or context.declined) and not (any(topics) or not symbols.isdisjoint(_ASKS_OF_IT)):
            # "And those that already have?" leaves its point to the question before.
            return Declined()
        request = self.chooser.choose([*carried, *tokens], remarks)
        if isinstance(request, Declined) or not context.intent or has_subject:
            return request
        if request.intent.spec is not context.intent.spec and request.likelihood < UNNAMED_TOPIC:
            # A few words that go on from the question before must be clear, to turn to another tool.
            return Declined()
        if context.is_like(request):
            return context.continued(request, tokens)
        # "Which of those..." picks from a list that another tool made, and this one has never seen.
        among = next((token for token in tokens if token.symbol == "among"), None)
        return Declined(among) if among and not any(s in _SUBJECTS for s, _ in context.things) else request


def _follows(tokens: Sequence[Token]) -> bool:
    said = [token.symbol for token in tokens if not token.optional]
    # 那 and 呢 also grace questions that are whole.
    is_whole = not _ASKS_AFRESH.isdisjoint(said) and not _NOUNS.isdisjoint(said)
    return "among" in said or (not is_whole and (not _FOLLOWS.isdisjoint(said) or said[:1] == ["and"]))


def _is_elliptical(tokens: Sequence[Token], vocabulary: Vocabulary) -> bool:
    """ "How many are urgent?", "any late?" and "which?" lack the noun that would make them questions of their own."""
    symbols = {token.symbol for token in tokens}
    if not (asks := symbols & _ASKS_AFRESH):
        return True
    picks_some = any(token.text == "的" for token in tokens)
    if not symbols.isdisjoint(vocabulary.heads - {"units"} if picks_some else vocabulary.heads):
        return False
    said = {token.symbol for token in tokens if vocabulary.weighs(token)}
    counts_some = "how_many" in asks and ("be" in symbols or picks_some)
    only_narrows = asks <= {"show", "whether"} and symbols.isdisjoint(_SUBJECTS | {"@location"})
    # "What did Chengdu do?", "how many in Chengdu?"
    moves = said == {"@warehouse"} and ("how_many" in asks or ("did" in symbols and "have" not in symbols))
    return counts_some or only_narrows or moves or said <= {PERIOD}


def _leans(request: Request, tokens: Sequence[Token]) -> bool:
    """ "How many shipped?" leaves its subject unsaid, and "what is damaged?" asks for one."""
    symbols = {token.symbol for token in tokens}
    asks_for_one = "which" in symbols and not request.intent.subject and (request.cued or symbols.isdisjoint(_FIGURES))
    # "Is any on order?" has no noun of its own, whichever tool answers it.
    is_yes_or_no = "whether" in symbols and symbols.isdisjoint({"which", "how_many", "task", "batch", "stocktake"})
    return (request.intent.leans or is_yes_or_no) and not asks_for_one


def _only_refines(request: Request, part: Sequence[Token], before: Request) -> bool:
    """Whether a clause goes on with the question before it, and would lose its conditions if asked alone."""
    if "date_to" in before.said and "date_to" in request.intent.properties and "date_to" not in request.said:
        return True
    counts_others = request.intent is before.intent and request.cued and any(t.symbol == "how_many" for t in part)
    names_others = any(token.is_thing or token.is_value for token in part)
    return request.intent.spec is before.intent.spec and not (names_others or counts_others)
