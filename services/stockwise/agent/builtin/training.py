"""Draws example questions from the templates, trains the classifier on them, and keeps the result."""

import hashlib
import json
import logging
import os
import re
import warnings
from collections import Counter
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from zipfile import BadZipFile

import numpy as np

from stockwise.agent.builtin import templates
from stockwise.agent.builtin.classifier import OUTSIDE, Classifier, features, surroundings
from stockwise.agent.builtin.reading import Reader
from stockwise.agent.builtin.things import PARTNERS
from stockwise.agent.builtin.tokens import PRODUCT, UNKNOWN
from stockwise.agent.builtin.vocabulary import language_files
from stockwise_shared._mentions import Kind, Match, Mention, Mentions
from stockwise_shared.messages import ToolSpec

logger = logging.getLogger(__name__)

_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_ANY_DAY = datetime(2025, 6, 18, 12, tzinfo=UTC)
_DRAWS = 10
"""How many wordings are drawn from each template."""


def trained(specs: Mapping[str, ToolSpec], reader: Reader, cache_dir: Path) -> Classifier:
    path = cache_dir / f"builtin-{_digest(specs)}.npz"
    try:
        return Classifier.load(path)
    except (OSError, ValueError, KeyError, EOFError, BadZipFile):
        classifier = _train(specs, reader)
    try:
        cache_dir.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(f".{os.getpid()}.part")
        classifier.save(draft)
        draft.replace(path)
    except OSError as error:
        logger.warning("The planner will train again at its next start, since it could not be saved: %s", error)
    return classifier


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


def _train(specs: Mapping[str, ToolSpec], reader: Reader) -> Classifier:
    # Only a start that finds no saved model pays for importing these.
    from scipy.sparse import csr_matrix
    from sklearn.exceptions import ConvergenceWarning
    from sklearn.linear_model import LogisticRegression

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


def _digest(specs: Mapping[str, ToolSpec]) -> str:
    """Covers the code as well as the data, since the code decides what the features are."""
    digest = hashlib.sha256(json.dumps({name: spec.sentences for name, spec in specs.items()}, sort_keys=True).encode())
    for path in sorted(Path(__file__).parent.rglob("*")):
        if path.suffix in (".py", ".yaml"):
            digest.update(path.read_bytes())
    return digest.hexdigest()[:24]
