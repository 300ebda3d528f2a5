"""Makes the form of a lock or a release: of what was just listed, and with what its wording adds."""

from collections.abc import Sequence
from dataclasses import dataclass

from stockwise.agent.parser.forms import Filter, Form, Scalar
from stockwise.agent.parser.knowledge import Knowledge
from stockwise.agent.parser.lock_wording import VERBS, Wording, is_state
from stockwise.agent.parser.tokens import NUMBER, Token

_PLACES = ("warehouse", "zone", "location")
_GOODS = ("product", "batch", "category", "owner")
_POINTING = frozenset(
    (
        *("plain", "stop", "refer", "those", "all", "left", "that", "of", "in", "be", "have", "we", "can", "now"),
        *("then", "still", "also", "yes", "total", "stock", "goods", "units", "batch", "product", "warehouse"),
        *("location", "zone", "each", "hold", "holds", "locked", "frozen", "recall", "mine", "put", "thanks", "fully"),
    )
)
"""Concepts that say no more than "it"."""
_BEFORE_AN_ORDER = ("plain", "stop", "can", "yes", "now", "then", "and", "we", "also", "thanks")
_OF_ALL_ROWS = ("on_hand", "available", "locked", "earliest_expiry", "age", "stock_value", "stock_reasons")
"""Subjects whose filters alone say which stock rows they are about."""


def is_change(form: Form | None) -> bool:
    return bool(form and form.asks[0] in VERBS)


@dataclass(frozen=True)
class LockForms:
    wording: Wording
    tokens: Sequence[Token]
    """Those that the wording has left."""
    before: Form | None
    known: Knowledge

    def _says(self, *concepts: str) -> bool:
        return any(one.concept in concepts for token in self.tokens for sense in token.senses[:1] for one in sense)

    @property
    def _says_all(self) -> bool:
        return self._says("all") or any(token.meaning("left") for token in self.tokens)

    @property
    def verb(self) -> Token | None:
        """The word that locks or releases, if it stands as an order's does. "Is it on hold?" gives none."""
        tokens = self.tokens
        at = next((at for at, token in enumerate(tokens) if token.concept in VERBS), None)
        at = at if at is not None else next((at for at, token in enumerate(tokens) if token.meaning(*VERBS)), None)
        if at is None or (self.wording.is_asked and not self._says("can")):
            return None
        verb, earlier = tokens[at], [token.concept for token in tokens[:at] if token.concept not in _BEFORE_AN_ORDER]
        if verb.key.isascii():
            is_order = earlier[:1] == ["put"] if is_state(verb.key) else not earlier
            is_noun = verb.concept not in VERBS and not (self._says_all or self._says("refer", "those", "batch"))
            return verb if is_order and not is_noun else None
        # Straight before a noun, a Chinese verb describes it: 冻结库存 is frozen stock.
        nouns = {"of", "that", "stock", "goods", "units", *(one for one in _PLACES if not self._says(f"@{one}"))}
        describes = any(token.concept in nouns for token in tokens[at + 1 : at + 2])
        is_sure = self._says_all or self.wording.arguments.keys() & {"reason", "hold"} or self._says("refer", "those")
        return verb if (is_sure or (verb.concept in VERBS and not earlier)) and not describes else None

    def pointed_at(self) -> Form | None:
        """For a text that only points or names: "lock all of it", "release HOLD-...", or "all" after "how many?"."""
        verb, before, said = self.verb, self.before, self.wording.arguments
        names = [token for token in self.tokens if token.is_name and _filter_of(token).field in (*_PLACES, *_GOODS)]
        number = next((token for token in self.tokens if token.concept == NUMBER and "hold" in said), None)
        allowed = _POINTING | ({"what", "did"} if self._says_all or "reason" in said else set())
        rest = (token for token in self.tokens if token not in (verb, number, *names))
        is_doubtful = any(token.senses[0][0].value.doubt or token.senses[1:] for token in names)
        if is_doubtful or not all(any({one.concept for one in sense} <= allowed for sense in t.senses) for t in rest):
            return None
        own, action = tuple(map(_filter_of, names)), next((one for one in VERBS if verb and verb.meaning(one)), None)
        if len({one.field for one in own}) < len(own):
            return None
        if "hold" in said and action != "lock":
            quantity = (("quantity", number.senses[0][0].value),) if number else ()
            release = self.completed(Form(("release",), quantity, where=own))
            return release if action else Form(("holds",), (("hold", said["hold"]),), where=own)
        if action is None:
            is_reply = self._says_all or said.keys() & {"reason", "quantity"}
            says_more = names or self._says("what", "be", "stock", "locked", "holds", "hold", "frozen", "lock")
            return self.completed(before) if before and is_change(before) and is_reply and not says_more else None
        if own and not (self._says("refer", "those") or any(token.meaning("left") for token in self.tokens)):
            # Whether it goes on from the question before is for the ranking to say.
            is_whole = before is None or any(one.field == "batch" for one in own)
            return self.completed(Form((action,), where=own)) if is_whole else None
        if before is None or any(one.field in _GOODS for one in own):
            return self.completed(Form((action,), where=own))
        form = self.of_list(action, before)
        kept = (one for one in form.where if one.field not in {place.field for place in own})
        return self.completed(form.but(where=(*kept, *own)))

    def of_list(self, action: str, listed: Form) -> Form:
        """The very stock that a question was about: by its filters, or by the rows that it showed."""
        subject, arguments = self.known.subjects[listed.asks[0]], dict[str, Scalar]()
        names = [one for one in listed.where if one.field in (*_PLACES, *_GOODS)]
        is_cut = bool(listed.limit) or any(one.field not in subject.filters and not one.is_name for one in listed.where)
        member = next(iter(listed.by or subject.members), None)
        if is_change(listed):
            kept = ("received_from", "received_to", *(("all", "reason") if listed.asks == (action,) else ()))
            return Form((action,), tuple(one for one in listed.arguments if one[0] in kept), where=listed.where)
        if subject.described.reply:
            # A question that was not answered listed nothing, and only its batch is beyond doubt.
            return Form((action,), where=tuple(names) if any(one.field == "batch" for one in names) else ())
        if listed.asks == ("holds",):
            return Form((action,), tuple(one for one in listed.arguments if one[0] == "hold"), where=listed.where)
        if listed.asks[0] in _OF_ALL_ROWS and not listed.has_period:
            where = [one for one in listed.where if one.field in subject.filters or one.is_name]
            arguments |= {"all": True} if self._says("those") or where != names else {}
        else:
            # Goods that once moved through a bin are not the goods that are in it.
            where = [one for one in names if one.field not in ("zone", "location")]
            has_batch = any(one.field == "batch" for one in where)
            if listed.has_period and not has_batch and listed.asks[0] in ("trace", "units_received"):
                days = {"received_from": listed.date_from, "received_to": listed.date_to}
                if "dated_by" in dict(listed.arguments):
                    member, is_cut = "batch", True
                elif any(one.field == "product" for one in where):
                    arguments |= {name: day.isoformat() for name, day in days.items() if day}
            is_cut = is_cut or not any(one.field in ("product", "batch") for one in where)
        if is_cut and member in ("product", "batch", "location"):
            where.append(Filter(member, "is", (), listed, concepts=(f"@{member}",)))
            arguments |= {"all": True} if self._says("those") else {}
        elif is_cut and listed.asks[0] in _OF_ALL_ROWS:
            where = []
        return Form((action,), tuple(arguments.items()), where=tuple(where))

    def completed(self, form: Form) -> Form:
        if not is_change(form):
            return form
        arguments = dict(form.arguments)
        if self._says(NUMBER) or "quantity" in self.wording.arguments:
            arguments = {name: value for name, value in arguments.items() if name not in ("unit", "all")}
            if self.wording.is_negative and isinstance(quantity := arguments.get("quantity"), int | float):
                arguments["quantity"] = -abs(quantity)
        elif self._says_all:
            arguments = {name: value for name, value in arguments.items() if name not in ("unit", "quantity")}
            arguments["all"] = True
        return form.but(arguments=tuple(sorted((arguments | self.wording.arguments).items())))


def with_dates_of_shipping(form: Form, tokens: Sequence[Token]) -> Form:
    """A trace's dates are those of receipt, unless it speaks only of shipping."""
    said = {token.concept for token in tokens}
    if form.asks != ("trace",) or not form.has_period or "receive" in said or said.isdisjoint(("ship", "sell")):
        return form
    return form.but(arguments=(("dated_by", "shipment"),))


def _filter_of(token: Token) -> Filter:
    concept, named = token.senses[0][0]
    return Filter(named.field, "is", named.values, label=named.label, concepts=(concept,))
