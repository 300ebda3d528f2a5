"""What the ranking is told of a reading. Each clue is a name, and has a weight if training found it telling."""

from collections.abc import Iterator, Sequence
from datetime import date
from functools import cache
from itertools import pairwise

from stockwise.agent.parser.drafts import Draft
from stockwise.agent.parser.forms import Form
from stockwise.agent.parser.matching import Atom, Layout, Option, Use
from stockwise.agent.parser.ranking import Clues, Weights
from stockwise.agent.parser.rules import ANY_DIMENSION
from stockwise.agent.parser.tokens import PERIOD, Token

_FAR = 4


class _Part:
    """The clues of one part of a reading: those that stand alone, and those that count with its subject."""

    def __init__(self, weights: Weights, alone: Sequence[str], paired: Sequence[str]) -> None:
        self._alone, self._paired, self._tables = weights.of(alone), paired, weights.by_subject(paired)

    def score(self, subject: str) -> float:
        score = self._alone.score
        for table in self._tables:
            score += table.get(subject, 0)
        return score

    def clues(self, subject: str) -> tuple[Clues, Clues]:
        return self._alone, Clues(self._paired, self.score(subject) - self._alone.score, subject)


class Evidence:
    """For one run of tokens. The same parts come up in many readings, so each is weighed once."""

    def __init__(self, layout: Layout, weights: Weights, role: str, today: date) -> None:
        self._layout, self._weights = layout, weights
        self._concepts = [*layout.concepts, "edge"]
        self._keys = [*(token.key if token.doubt != "unknown" else "unknown" for token in layout.tokens), "edge"]
        periods = (meaning.value for token in layout.tokens if (meaning := token.meaning(PERIOD)))
        self._cues = sorted({*layout.said, f"role.{role}", *(f"tense.{one.tense(today)}" for one in periods)})
        self._sense, self._use, self._absorbed = cache(self._of_sense), cache(self._of_use), cache(self._of_absorbed)
        self._fact, self._way = cache(self._of_fact), cache(self._of_way)
        pairs = pairwise([self._concepts[-1], *self._concepts])
        words = [*(f"word {key}" for key in self._keys), *(f"pair {first} {second}" for first, second in pairs)]
        self._text = _Part(weights, (), ["any", *words, *(f"cue {cue}" for cue in self._cues)])
        self.subject = self._text.score

    def sense(self, option: Option, subject: str) -> float:
        return self._sense(option).score(subject)

    def use(self, use: Use, subject: str) -> float:
        return self._use(use).score(subject)

    def absorbed(self, atom: Atom, subject: str) -> float:
        return self._absorbed(atom).score(subject)

    def further(self) -> Clues:
        """For each measure after the first."""
        return self._weights.of(["further_measure"])

    def left_over(self, at: int) -> Clues:
        return self._weights.of(["left_over"] * (1 + (self._concepts[at][0] in "@#")))

    def of_cover(
        self, uses: Sequence[Use], options: Sequence[Option | None], absorbed: Sequence[Atom], subject: str
    ) -> list[Clues]:
        parts = (
            self._text,
            *map(self._use, uses),
            *map(self._sense, filter(None, options)),
            *map(self._absorbed, absorbed),
        )
        left_over = (self.left_over(at) for at, option in enumerate(options) if option is None)
        further = [self.further()] * (sum(bool(use.pattern.rule.asks) for use in uses) - 1)
        return [*(clues for part in parts for clues in part.clues(subject)), *left_over, *further]

    def _of_sense(self, option: Option) -> _Part:
        at, label = option.token, option.label
        token, key, before, after = (
            self._layout.tokens[at],
            self._keys[at],
            self._concepts[at - 1],
            self._concepts[at + 1],
        )
        names = [f"doubt {token.doubt}", f"doubt {token.doubt} {label}"] if token.doubt else []
        if doubt := next((atom.value.doubt for atom in option.firm if atom.concept[0] == "@"), ""):
            is_word = token.doubt == "unknown" or any(not one or one[0].concept[0] not in "@#" for one in token.senses)
            names.append(f"name {doubt}{' over a word' * is_word}")
        if len(token.senses) > 1 or token.doubt:
            names += [
                *["later_sense"] * min(option.rank, 2),
                *["spared"]
                * (not option.firm and any(one.concept not in self._layout.light for one in token.senses[0])),
                f"sense {label}",
                f"word {key} {label}",
                f"word.before {key} {label} {before}",
                f"word.after {key} {label} {after}",
                f"sense.before {label} {before}",
                f"sense.after {label} {after}",
            ]
        return _Part(self._weights, names, [f"sense {label}", f"word {key} {label}"])

    def _of_use(self, use: Use) -> _Part:
        pattern, places = use.pattern, sorted({atom.token for atom in use.atoms if atom.token >= 0})
        wild = (atom for atom, choices in zip(use.atoms, pattern.wanted, strict=True) if atom.concept not in choices)
        label = ":".join([pattern.label, *(atom.concept for atom in wild)])
        # What is learnt of one split, or of one way to say a rule, holds in part for the others.
        general = pattern.label if any(ANY_DIMENSION in choices for choices in pattern.wanted) else pattern.effect
        names = [f"rule {label}", f"effect {general}", *(f"effect.cue {general} {cue}" for cue in self._cues)]
        if not places:
            names += ["unsaid", *(f"rule.word {label} {key}" for key in self._keys)]
            return _Part(self._weights, names, [f"rule {label}"])
        gap = min(_FAR, max((second - first - 1 for first, second in pairwise(places)), default=0))
        names += [
            "subject" if pattern.rule.asks else "rule",
            *["gap"] * gap,
            *("echo" for atom in use.atoms if atom.token < 0),
            f"rule.gap {pattern.label} {gap} {use.atoms[0].token <= use.atoms[-1].token}",
            f"effect.before {general} {self._concepts[places[0] - 1]}",
            f"effect.after {general} {self._concepts[places[-1] + 1]}",
            *(f"rule.word {label} {self._keys[at]}" for at in places),
        ]
        return _Part(self._weights, names, [f"rule {label}"])

    def _of_absorbed(self, atom: Atom) -> _Part:
        concept, before, after = atom.concept, self._concepts[atom.token - 1], self._concepts[atom.token + 1]
        names = [
            "absorbed",
            f"absorbed {concept}",
            f"absorbed.before {concept} {before}",
            f"absorbed.after {concept} {after}",
        ]
        return _Part(self._weights, [*names, f"absorbed.before {before}"], [f"absorbed {concept}"])

    def way(self, way: str, subject: str, earlier: str, inside: bool) -> list[Clues]:
        """`earlier` is the subject of the question before, and `inside` whether that is in the same text."""
        names = [f"way.inside {way} {inside}", f"way.earlier {way} {earlier}", f"way.same {way} {subject == earlier}"]
        return [*self._way(way).clues(subject), self._weights.of(names)]

    def _of_way(self, way: str) -> _Part:
        firm = sum(all(option.firm for option in options) for options in self._layout.options)
        about = [f"first {self._keys[0]}", f"last {self._keys[-2]}", f"length {min(firm, 5)}", *self._cues]
        kinds = (way, "new" if way == "new" else "leans")
        return _Part(
            self._weights, [f"way {way}", *(f"way {kind} {one}" for kind in kinds for one in about)], [f"way {way}"]
        )

    def _of_fact(self, fact: str) -> Clues:
        return self._text.clues(f"form {fact}")[1]

    def form(self, form: Form, draft: Draft, base: Form) -> list[Clues]:
        named = sorted({one.field for one in form.where if one.is_name})
        shape = "list" if form.listed else f"by{len(form.by)}"
        alone = [
            *["form.further"] * (len(form.asks) - 1),
            *(f"form.measures {first} {second}" for first, second in pairwise(form.asks)),
            *(f"form.by_named {name} {name in named}" for name in form.by),
            *(f"form.part {one.field} {one is draft.filters[-1]}" for one in form.part if draft.filters),
            *(f"form.kept {one.field} {bool(one.query)}" for one in base.where if draft.asks),
        ]
        paired = [
            f"form {shape} {bool(form.order)} {form.has_period}",
            f"form.named {shape} {'+'.join(named[:2])}",
            f"form.dated {form.dated_by} {form.has_period}",
            *(f"form.by {name}" for name in form.by),
            *(f"form.where {one.field}" for one in form.where),
            *(f"form.kept {one.field} {bool(one.query)}" for one in base.where if draft.asks),
        ]
        shapes = [
            shape,
            *(f"by.{name}" for name in form.by),
            *["further"] * bool(form.asks[1:]),
            *["compared"] * bool(form.compare),
        ]
        said = (self._fact(fact) for fact in (*shapes, *_facts(form, base)))
        return [self._weights.of(alone), self._weights.beside(paired, form.asks[0]), *said]


def _facts(form: Form, base: Form) -> Iterator[str]:
    """What the form says of its own. However the rules came by it, the words must bear it out."""
    for one in form.where:
        if not (one.is_name or one in base.where):
            value = one.value[:2] if one.op == "is" and not one.query else ""
            yield f"where {one.field} {one.op} {value}"
    settings = {
        f"dated {form.dated_by}": form.dated_by and form.has_period,
        f"order {form.order in form.asks or str(form.order).rpartition('_')[2]} {form.rising}": form.order,
        f"limit {form.limit == 1}": form.limit,
        "share": form.share,
        "part": form.part,
        "per": form.per,
    }
    yield from (name for name, holds in settings.items() if holds)


def of_a_remark(tokens: Sequence[Token], place: str, firm: int, dropped: Sequence[Token]) -> list[str]:
    """`firm` is how many of its words have a meaning, and `dropped` are its names and periods that go unused."""
    return [
        "remark",
        f"remark {place}",
        *["remark.firm"] * firm,
        f"remark.first {tokens[0].key}",
        f"remark.last {tokens[-1].key}",
        *(f"remark.word {token.key}" for token in tokens),
        *(f"remark.concept {token.concept}" for token in tokens),
        *(f"remark.pair {first.concept} {second.concept}" for first, second in pairwise(tokens)),
        *(name for token in dropped for name in ("remark.dropped", f"remark.dropped {token.concept} {place}")),
    ]


def of_a_cut(kind: str, left: Sequence[Token], right: Sequence[Token]) -> list[str]:
    return [
        f"cut {kind}",
        f"cut.word {kind} {left[-1].key}",
        f"cut.opens {kind} {left[0].concept}",
        f"cut.after {kind} {right[0].concept}",
        *(f"cut.left {kind} {concept}" for concept in sorted({token.concept for token in left})),
        *(f"cut.right {kind} {concept}" for concept in sorted({token.concept for token in right})),
    ]


def of_no_reading(tokens: Sequence[Token], follows: bool) -> list[str]:
    return [
        "nothing",
        f"nothing {follows}",
        *(f"nothing.concept {token.concept}" for token in tokens),
        *(f"nothing.word {token.key}" for token in tokens),
    ]
