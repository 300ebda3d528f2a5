"""Trains the classifier on questions drawn from the templates: specs as JSON in, the saved classifier out."""

import gc
import json
import re
import sys
import warnings
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, datetime
from random import Random

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression

from stockwise.agent.parser import templates
from stockwise.agent.parser.classifier import (
    CONDITION,
    EXCLUSION,
    OUTSIDE,
    QUESTION,
    REMARK,
    Classifier,
    Linear,
    clause_features,
    features,
    surroundings,
)
from stockwise.agent.parser.reading import Reader
from stockwise.agent.parser.things import PARTNERS
from stockwise.agent.parser.tokens import PRODUCT, STOP, UNKNOWN
from stockwise.agent.parser.vocabulary import Vocabulary, language_files
from stockwise_shared._internal.contracts.mentions import Kind, Match, Mention, Mentions
from stockwise_shared.messages import ToolSpec

_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_ANY_DAY = datetime(2025, 6, 18, 12, tzinfo=UTC)
_DRAWS = 10
"""How many wordings are drawn from each template."""
_FEWEST_DRAWS = 3
_CLAUSE_DRAWS = 30
_QUESTIONS_AS_CLAUSES = 0.4
"""The share of the questions that the roles are learnt from, so that they do not outweigh the other clauses."""

_Sample = tuple[str, set[str]]


def examples(specs: Mapping[str, ToolSpec], draws: int = _DRAWS, seed: int = 0) -> Iterator[tuple[str, Mentions]]:
    """Example questions with their labels, each as the executor would have marked it."""
    random = Random(seed)
    for language, common in language_files("examples").items():
        groups = [(OUTSIDE, common["outside"], common["rules"])]
        for name, spec in sorted(specs.items()):
            file = spec.sentences.get(language) or {}
            rules = common["rules"] | file.get("rules", {})
            groups += [(f"{name}.{intent}", said, rules) for intent, said in file.get("intents", {}).items()]
        for label, said, rules in groups:
            yield from ((label, mentions) for mentions in _drawn(said, rules, draws, random))


def _drawn(said: str, rules: Mapping[str, str], draws: int, random: Random) -> Iterator[Mentions]:
    for template in said.strip().splitlines():
        texts = list(dict.fromkeys(templates.sample(template, rules, random) for _ in range(draws)))
        # A sentence without choices would count for little beside a template with many.
        yield from map(_marked, texts * max(1, min(draws, _FEWEST_DRAWS) // len(texts)))


def _marked(text: str) -> Mentions:
    mentions: list[Mention] = []
    for place in _PLACEHOLDER.finditer(text):
        kind, sort = (Kind.PARTNER, place[1]) if f"@{place[1]}" in PARTNERS else (Kind(place[1]), None)
        match = Match(kind=kind, code=f"{place[1]}-{len(mentions)}", name=place[1], type=sort)
        mentions.append(Mention(start=place.start(), end=place.end(), matches=[match]))
    return Mentions(text=text, now=_ANY_DAY, mentions=mentions)


def _train(specs: Mapping[str, ToolSpec]) -> Classifier:
    reader = Reader(Vocabulary.of(specs.values()))
    random = Random(0)
    intents: list[_Sample] = []
    roles: list[_Sample] = []
    name_places, met = set(), set()
    for label, mentions in examples(specs):
        tokens = reader.read(mentions)
        intents.append((label, features(tokens)))
        if all(token.symbol != STOP for token in tokens[:-1]) and random.random() < _QUESTIONS_AS_CLAUSES:
            # A question may leave its names to a remark before it.
            asked = tokens if random.random() < 0.7 else [token for token in tokens if not token.is_thing]
            roles.append((QUESTION, clause_features(asked)))
        met |= {f"{label} {token.text}" for token in tokens if token.symbol == UNKNOWN}
        for at in (at for at, token in enumerate(tokens) if token.name in (PRODUCT, "@category")):
            name_places.add(surroundings(tokens, at))
    for file in language_files("clauses").values():
        for role in (REMARK, CONDITION, EXCLUSION):
            drawn = _drawn(file[role], file["rules"], _CLAUSE_DRAWS, random)
            roles += [(role, clause_features(reader.read(mentions))) for mentions in drawn]
    return Classifier(_fit(intents, random), _fit(roles, random), frozenset(name_places), frozenset(met))


def _fit(labelled: Sequence[_Sample], random: Random) -> Linear:
    # Half of the examples lose their words, so that the concepts alone must be enough.
    samples = [
        sorted(found if random.random() < 0.5 else (feature for feature in found if feature[0] != "'"))
        for _, found in labelled
    ]
    counts = Counter(feature for sample in samples for feature in sample)
    rows = {feature: row for row, feature in enumerate(f for f, count in counts.items() if count > 1)}
    columns = [[rows[feature] for feature in sample if feature in rows] for sample in samples]
    flat = np.array([column for sample in columns for column in sample], np.int32)
    starts = np.cumsum([0, *map(len, columns)], dtype=np.int32)
    matrix = csr_matrix((np.ones(len(flat), np.float32), flat, starts), shape=(len(samples), len(rows)))
    model = LogisticRegression(C=1.0, solver="sag", max_iter=12, random_state=0)
    with warnings.catch_warnings():
        # Stopping early is meant: it keeps the first start short, and the probabilities modest.
        warnings.simplefilter("ignore", ConvergenceWarning)
        model.fit(matrix, [label for label, _ in labelled])
    weights = np.vstack([model.coef_.T, model.intercept_]).astype(np.float32)
    return Linear([str(label) for label in model.classes_], rows, weights)


if __name__ == "__main__":
    gc.disable()  # The samples live until the process ends.
    sent = json.load(sys.stdin.buffer)
    sys.stdout.buffer.write(_train({name: ToolSpec.model_validate(spec) for name, spec in sent.items()}).to_bytes())
