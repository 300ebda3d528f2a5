"""Decides what a question asks for. docs/language.md gives the order in which the readings are tried."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, repeat, tee

from stockwise.agent.parser import asides, clauses
from stockwise.agent.parser.binding import MAX_CALLS, Request
from stockwise.agent.parser.choosing import Chooser, Declined
from stockwise.agent.parser.classifier import OUTSIDE
from stockwise.agent.parser.conversation import Context
from stockwise.agent.parser.following import ASKS_AFRESH, PLACES_IN_A_LIST, Following
from stockwise.agent.parser.skipped_words import PARTLY_KNOWN
from stockwise.agent.parser.tokens import CODE, NUMBER, PLAIN, PRODUCT, STOP, UNKNOWN, Token

_MOST_TOKENS = 120
_OTHER_TOOL = 0.75
"""How likely a tool must be, for another sense of a word to take a question away from the likeliest."""

_COVER, _SHORTAGE = frozenset({"enough", "fulfil"}), frozenset({"short", "lacking"})
_COURTESIES = frozenset({PLAIN, STOP, "the", "opener", "greeting", "thanks", "show"})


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
        if chosen := context.chosen_by_name(tokens) or context.of_everything(tokens):
            return [chosen]
        tokens = context.resolved(tokens)
        if short := self._reply(tokens, context) or self._scan(tokens, context):
            return short
        parts = clauses.questions(tokens, self.chooser.vocabulary)
        following = Following(context, self.chooser)
        request = following.of_a_row(tokens, following.of_the_unnamed(tokens, self._question(tokens, context)))
        # "Is there enough, and what is short?" is one question if one call honours it all.
        heads = self.chooser.vocabulary.heads | {"how_many"}
        later = list(chain(*parts[1:]))
        if any(token.symbol == "enough" for token in later):
            # "Is the stock enough?" weighs it against what was just asked for.
            heads -= {"stock"}
        elif any(t.symbol in _COVER for t in parts[0]) and any(t.symbol in _SHORTAGE for t in later):
            heads -= {"product"}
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
        places = PLACES_IN_A_LIST | {"final": len(context.choices)}
        place = int(token.value) if token.name == NUMBER else places.get(token.name, 0)
        named = [value for _, value in token.value.readings] if token.is_thing else [token.text]
        chosen = [choice for choice in context.choices if choice in named] or context.choices[max(0, place - 1) : place]
        if chosen and not context.intent:
            # The choices for a bare product are concepts.
            aspect = self._question([Token(chosen[0], token.text, token.start, token.end)], context)
            return [aspect] if isinstance(aspect, Request) else None
        request = context.chosen(chosen[0]) if chosen else None
        if not (request or context.waits) and ASKS_AFRESH.isdisjoint(t.symbol for t in tokens):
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
        following = Following(context, self.chooser)
        failed: list[Request | Declined] = []
        for asked, remarks in clauses.readings(tokens, self.chooser.vocabulary, self.chooser.classifier):
            continuation = following.continuation(asked)
            if continuation and continuation.only_narrows:
                return continuation
            request = self.chooser.with_unknown_name(asked) or following.afresh(asked, remarks)
            if isinstance(request, Request) and (request.intent.writes or not request.missing()):
                return asides.weighed(request, asked, remarks, self.chooser.vocabulary)
            if continuation and isinstance(request, Declined):
                return continuation
            failed.append(request)
        # A question back is better than none, and the first reading tells best what was wrong.
        return next((request for request in failed if isinstance(request, Request)), failed[0])


def _only_refines(request: Request, part: Sequence[Token], before: Request) -> bool:
    """Whether a clause goes on with the question before it, and would lose its conditions if asked alone."""
    if "date_to" in before.said and "date_to" in request.intent.properties and "date_to" not in request.said:
        return True
    counts_others = request.intent is before.intent and request.cued and any(t.symbol == "how_many" for t in part)
    names_others = any(token.is_thing or token.is_value for token in part)
    return request.intent.spec is before.intent.spec and not (names_others or counts_others)
