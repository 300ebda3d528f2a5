"""Reads a question in the light of the one before."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from stockwise.agent.parser import pointing, subjects
from stockwise.agent.parser.binding import Request, Unhonoured
from stockwise.agent.parser.choosing import Chooser, Declined
from stockwise.agent.parser.conversation import Context
from stockwise.agent.parser.listed import MOST_KEPT, Row
from stockwise.agent.parser.skipped_words import UNNAMED_TOPIC, Passing
from stockwise.agent.parser.subjects import SUBJECTS
from stockwise.agent.parser.tokens import NOUN, PERIOD, PRODUCT, STRANGE, UNKNOWN, Thing, Token
from stockwise.agent.parser.vocabulary import Vocabulary

_FOLLOWS = frozenset({"follow", "only", "instead"})
ASKS_AFRESH = frozenset({"which", "how_many", "show", "whether"})
_ASKS_OF_IT = frozenset({"how_many", "detail", "status", "whether", "which", "total", "numbered", "show"})
_NOUNS = frozenset({"product", "order", "task", "batch"})
_SOME_CODE = "?"
PLACES_IN_A_LIST = {"first": 1, "second": 2, "third": 3}


@dataclass(frozen=True)
class Following:
    context: Context
    chooser: Chooser

    def of_the_unnamed(self, tokens: Sequence[Token], alone: Request | Declined) -> Request | Declined:
        """ "Has this order shipped?" lacks its order, where nothing before has named one. It is not about them all."""
        kind = pointing.kind_pointed_at(tokens)
        is_named = any(token.is_thing or token.is_value for token in tokens)
        if isinstance(alone, Request):
            is_named |= alone.intent.writes or any(slot.name in alone.said for slot in alone.intent.slots)
        if not kind or is_named:
            return alone
        if not (request := self._asked_of(Row(kind, _SOME_CODE, ""), tokens)):
            return alone if isinstance(alone, Declined) or alone.missing() else Declined()
        unnamed = next(name for name, values in request.said.items() if _SOME_CODE in values)
        return replace(request, said=request.said_with({_SOME_CODE: None}), unnamed=unnamed)

    def of_a_row(self, tokens: Sequence[Token], alone: Request | Declined) -> Request | Declined:
        """ "Why?" after a list is about its only row, the one at the place that it names, or one to be chosen."""
        why = next((token for token in tokens if token.symbol == "why"), None)
        if isinstance(alone, Request):
            is_open = bool(alone.missing()) and not alone.intent.writes
        else:
            is_open = bool(why) and STRANGE.isdisjoint(token.symbol for token in tokens)
        rows = [Row(*row) for row in self.context.listed]
        # The last row is not known if the list was cut short, and "the latest" may be any.
        places = PLACES_IN_A_LIST | {"final": len(rows) if len(rows) < MOST_KEPT else None, "newest": None}
        placed = [token for token in tokens if token.name in places]
        if not (is_open and rows) or len(placed) > 1 or any(token.is_thing for token in tokens):
            return alone
        if placed and (place := places[placed[0].name]):
            rows = rows[place - 1 : place]
        rows, asked = list(dict.fromkeys(rows)), [token for token in tokens if token not in placed]
        for row in {row.symbol: row for row in rows}.values():
            if request := self._asked_of(row, asked):
                fitting = [other for other in rows if other.symbol == row.symbol]
                said = request.said_with({row.code: fitting[0].code})
                return replace(request, said=said, among=fitting if len(rows) > 1 else ())
        # No tool says why a product is low or a delivery late, and "which order?" would be beside the point.
        return Declined(why) if why and all(token.symbol != "order" for token in tokens) else alone

    def _asked_of(self, row: Row, tokens: Sequence[Token]) -> Request | None:
        named = Token(row.symbol, row.code, 0, 0, Thing(((row.symbol, row.code),)))
        carried = self.context.carried([named, *tokens], self.chooser.today, period=False)
        sites = [token for token in carried if token.symbol == "@warehouse" and row.symbol == PRODUCT]
        request = self.chooser.choose([named, *sites, *tokens])
        if isinstance(request, Declined) or request.missing() or request.intent.writes or request.periods:
            return None
        return request if any(row.code in values for values in request.said.values()) else None

    def continuation(self, tokens: Sequence[Token]) -> Request | None:
        """The question before, asked of another product, place or period."""
        intent, vocabulary = self.context.intent, self.chooser.vocabulary
        symbols = {token.symbol for token in tokens}
        if not intent or (intent.writes and not self.context.waits):
            return None
        # Beside a name an unknown word may well mean "without". Beside a period it is a verb: "widen it to 20 days".
        if UNKNOWN in symbols and any(t.is_thing or t.shade == NOUN or intent.writes for t in tokens):
            return None
        if not (_follows(tokens) or "refer" in symbols or _is_elliptical(tokens, vocabulary)):
            return None
        if self.context.waits:
            tokens = [replace(token, optional=False) for token in tokens]
        with suppress(Unhonoured):
            request = self.chooser.bind(Passing(intent, tokens, vocabulary, likelihood=0), earlier=self.context.said)
            if request.said or request.periods or "everywhere" in symbols:
                return self.context.continued(request, tokens)
        return None

    def afresh(self, tokens: Sequence[Token], remarks: Sequence[Token]) -> Request | Declined:
        """A question of its own, which may still be about the product or place of the one before."""
        symbols = {token.symbol for token in tokens}
        # After "its stock, its record or its batches?", whatever does not ask afresh is the reply.
        replies = self.context.waits and not self.context.intent and symbols.isdisjoint(ASKS_AFRESH - {"show"})
        follows = _follows(tokens) or "refer" in symbols or replies
        # After last week's shipments, "and the stock?" is today's.
        carried = self.context.carried(tokens, self.chooser.today, period=follows and "stock" not in symbols)
        has_subject = not symbols.isdisjoint(SUBJECTS)
        if not follows:
            if has_subject:
                return self.chooser.choose(tokens, remarks)
            return self._without_subject(tokens, remarks, carried)
        topics = (t for t in tokens if self.chooser.vocabulary.weighs(t) and not (t.is_thing and self.context.declined))
        if (carried or self.context.declined) and not (any(topics) or not symbols.isdisjoint(_ASKS_OF_IT)):
            # "And those that already have?" leaves its point to the question before.
            return Declined()
        request = self.chooser.choose([*carried, *tokens], remarks)
        if isinstance(request, Declined) or not self.context.intent or has_subject:
            return request
        if request.intent.spec is not self.context.intent.spec and request.likelihood < UNNAMED_TOPIC:
            # A few words that go on from the question before must be clear, to turn to another tool.
            return Declined()
        if self.context.is_like(request):
            return self.context.continued(request, tokens)
        # "Which of those..." picks from a list that another tool made, and this one has never seen.
        among = next((token for token in tokens if token.symbol == "among"), None)
        return Declined(among) if among and not any(s in SUBJECTS for s, _ in self.context.things) else request

    def _without_subject(
        self, tokens: Sequence[Token], remarks: Sequence[Token], carried: Sequence[Token]
    ) -> Request | Declined:
        """Nothing marks it as a follow-up, so only what it leaves unsaid tells whether it is one."""
        vocabulary, symbols = self.chooser.vocabulary, {token.symbol for token in tokens}
        has_topic = any(token.symbol in SUBJECTS for token in carried)
        of_topic = self.chooser.choose([*carried, *tokens], remarks) if has_topic else Declined()
        if isinstance(of_topic, Request) and subjects.leans(of_topic, tokens):
            return self.context.in_period(of_topic)
        alone = self.chooser.choose(tokens, remarks)
        # "How many are urgent?" has no noun of its own, and counts among those of the question before.
        is_partial = "how_many" in symbols and symbols.isdisjoint(_NOUNS | {"stock", "location", "total"})
        if isinstance(alone, Request) and is_partial and self.context.is_like(alone):
            return self.context.continued(alone, tokens)
        goods = subjects.bound(of_topic, carried) if isinstance(of_topic, Request) else []
        if isinstance(of_topic, Request) and goods and not of_topic.intent.writes:
            if subjects.lacks_goods(tokens, vocabulary):
                return self.context.in_period(of_topic)
            if subjects.may_lack_goods(tokens, vocabulary) and _are_alike(alone, of_topic):
                return replace(of_topic, unsure_of=goods)
        return self.context.in_period(alone) if isinstance(alone, Request) else alone


def _are_alike(one: Request | Declined, other: Request) -> bool:
    return isinstance(one, Request) and one.intent.spec is other.intent.spec and one.intent.fixed == other.intent.fixed


def _follows(tokens: Sequence[Token]) -> bool:
    said = [token.symbol for token in tokens if not token.optional]
    # 那 and 呢 also grace questions that are whole.
    is_whole = not ASKS_AFRESH.isdisjoint(said) and not _NOUNS.isdisjoint(said)
    return "among" in said or (not is_whole and (not _FOLLOWS.isdisjoint(said) or said[:1] == ["and"]))


def _is_elliptical(tokens: Sequence[Token], vocabulary: Vocabulary) -> bool:
    """ "How many are urgent?", "any late?" and "which?" lack the noun that would make them questions of their own."""
    symbols = {token.symbol for token in tokens}
    if not (asks := symbols & ASKS_AFRESH):
        return True
    picks_some = any(token.text == "的" for token in tokens)
    if not symbols.isdisjoint(vocabulary.heads - {"units"} if picks_some else vocabulary.heads):
        return False
    said = {token.symbol for token in tokens if vocabulary.weighs(token)}
    counts_some = "how_many" in asks and ("be" in symbols or picks_some)
    only_narrows = asks <= {"show", "whether"} and symbols.isdisjoint(SUBJECTS | {"@location"})
    # "What did Chengdu do?", "how many in Chengdu?"
    moves = said == {"@warehouse"} and ("how_many" in asks or ("did" in symbols and "have" not in symbols))
    return counts_some or only_narrows or moves or said <= {PERIOD}
