"""Trains the classifier on questions drawn from the templates: specs as JSON in, the saved classifier out."""

import json
import re
import sys
import warnings
from collections import Counter
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from random import Random

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression

from stockwise.agent.builtin import templates
from stockwise.agent.builtin.classifier import OUTSIDE, Classifier, features, surroundings
from stockwise.agent.builtin.reading import Reader
from stockwise.agent.builtin.things import PARTNERS
from stockwise.agent.builtin.tokens import PRODUCT, UNKNOWN
from stockwise.agent.builtin.vocabulary import Vocabulary, language_files
from stockwise_shared._mentions import Kind, Match, Mention, Mentions
from stockwise_shared.messages import ToolSpec

_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_ANY_DAY = datetime(2025, 6, 18, 12, tzinfo=UTC)
_DRAWS = 10
"""How many wordings are drawn from each template."""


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
            for template in said.strip().splitlines():
                for text in dict.fromkeys(templates.sample(template, rules, random) for _ in range(draws)):
                    yield label, _marked(text)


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
    labels, samples, name_places, met = [], [], set(), set()
    for label, mentions in examples(specs):
        tokens = reader.read(mentions)
        found = sorted(features(tokens))
        # Half of the examples lose their words, so that the concepts alone must be enough.
        samples.append(found if random.random() < 0.5 else [feature for feature in found if feature[0] != "'"])
        labels.append(label)
        met |= {f"{label} {token.text}" for token in tokens if token.symbol == UNKNOWN}
        for at in (at for at, token in enumerate(tokens) if token.name in (PRODUCT, "@category")):
            name_places.add(surroundings(tokens, at))
    counts = Counter(feature for sample in samples for feature in sample)
    rows = {feature: row for row, feature in enumerate(f for f, count in counts.items() if count > 1)}
    columns = [[rows[feature] for feature in sample if feature in rows] for sample in samples]
    flat = np.array([column for sample in columns for column in sample], np.int32)
    starts = np.cumsum([0, *map(len, columns)], dtype=np.int32)
    matrix = csr_matrix((np.ones(len(flat), np.float32), flat, starts), shape=(len(samples), len(rows)))
    with warnings.catch_warnings():
        # Stopping early is meant: it keeps the first start short, and the probabilities modest.
        warnings.simplefilter("ignore", ConvergenceWarning)
        model = LogisticRegression(C=1.0, solver="sag", max_iter=12, random_state=0).fit(matrix, labels)
    weights = np.vstack([model.coef_.T, model.intercept_]).astype(np.float32)
    return Classifier([str(label) for label in model.classes_], rows, weights, frozenset(name_places), frozenset(met))


if __name__ == "__main__":
    sent = json.load(sys.stdin.buffer)
    sys.stdout.buffer.write(_train({name: ToolSpec.model_validate(spec) for name, spec in sent.items()}).to_bytes())
