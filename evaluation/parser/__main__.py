"""`python -m evaluation.parser`: checks the parser against the labelled questions, and trains it on them."""

import statistics
import time
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import compress
from pathlib import Path
from typing import Any

import yaml
from cyclopts import App

from evaluation.parser.notation import is_refusal, meaning_of
from evaluation.parser.questions import FOLDER, Asked, ask, ask_all, knowledge
from evaluation.parser.training import Pool, sample_of, write
from stockwise.agent.parser.ranking import WEIGHTS_FILE, Weights, blended, chances
from stockwise.agent.parser.tokens import Token

app = App(name="evaluation.parser")


@app.command
def check(*names: str, about: str = "", show: str = "wrong unreached unsure") -> None:
    """Lists the questions that have one of the verdicts in `show`. Names are patterns, as `en-*`."""
    tally: Counter[str] = Counter()
    seconds: list[float] = []
    for asked in _timed(
        ask_all(_files(names), knowledge(), Weights.read(), about, only_reach=show == "unreached"), seconds
    ):
        tally[asked.verdict] += 1
        if asked.verdict in show.split():
            print(f"{asked.verdict} {asked.place} {asked.text}\n  words: {' '.join(map(_word, asked.tokens))}")
            print(f"  meant: {_line(asked.label)}")
            if asked.verdict == "unreached" and (words := asked.in_the_way()):
                print(f"  but for: {', '.join(words)}")
            elif asked.verdict != "unreached" and (
                read := [one for one in (asked.choice[0], *asked.meanings) if not is_refusal(one)]
            ):
                print(f"  read:  {_line(read[0])} {asked.choice[1]:.2f}")
    print(f"{_shares(tally)}; median {1000 * statistics.median(seconds):.1f} ms, worst {1000 * max(seconds):.0f} ms")


@app.command
def lacking(*names: str, about: str = "") -> None:
    """The words that alone keep a question from its reading, and then the unknown ones, the commonest first."""
    blocking: Counter[str] = Counter()
    unknown: Counter[str] = Counter()
    for asked in ask_all(_files(names), knowledge(), Weights.read(), about, only_reach=True):
        if asked.verdict == "unreached":
            blocking.update(words := asked.in_the_way())
            unknown.update(token.key for token in asked.tokens if token.concept == "unknown" and token.key not in words)
    for found in (blocking, unknown):
        print(", ".join(word + f" {count}" * (count > 1) for word, count in found.most_common()), end="\n\n")


@app.command
def read(*turns: str, most: int = 4) -> None:
    """Shows the likeliest readings of each turn of one conversation."""
    for asked in ask(dict.fromkeys(turns), knowledge(), Weights.read(), ""):
        senses = ("/".join("+".join(m.concept for m in s) or "-" for s in token.senses) for token in asked.tokens)
        print(asked.text, *(f"{token.key}:{said}" for token, said in zip(asked.tokens, senses, strict=True)), sep="  ")
        readings = blended(asked.readings, asked.sentences.expected, asked.before)
        for reading, chance in list(zip(readings, chances(readings), strict=True))[:most]:
            print(f"  {chance:.2f} {_line(meaning_of(reading.forms, asked.before))}")


@app.command
def train(*, held_out: bool = False) -> None:
    """Writes the weights and the network. With `held_out` it only scores a quarter of the files, fitted on the rest."""
    from evaluation.parser.network import trained

    files = _files([])
    with ProcessPoolExecutor() as workers:
        pool = Pool(list(workers.map(sample_of, files)))
    left_out = {path.stem for path in files[::4]} if held_out else set()
    seen = [one.place.partition(":")[0] not in left_out for one in pool.judged]
    weights = pool.fit(seen)
    scored = list(pool.scores(weights))
    network = trained([one.example(scores) for one, scores in compress(scored, seen) if any(one.meant)])
    if not held_out:
        write({name: one for name, one in zip(pool.names, weights.tolist(), strict=True) if one}, WEIGHTS_FILE)
        network.write()
    tested = compress(scored, (is_seen != held_out for is_seen in seen))
    print(_shares(Counter(one.verdict(*one.choice(scores, network)) for one, scores in tested)))


def _files(names: Sequence[str]) -> list[Path]:
    return sorted({path for name in names or ["*"] for path in FOLDER.glob(f"{name}.yaml")})


def _timed(questions: Iterable[Asked], seconds: list[float]) -> Iterator[Asked]:
    started = time.process_time()
    for asked in questions:
        seconds.append(time.process_time() - started)
        yield asked
        started = time.process_time()


def _word(token: Token) -> str:
    return token.key if token.key == token.concept else f"{token.key}:{token.concept}".removesuffix(":plain")


def _line(meaning: Any) -> str:
    text = yaml.safe_dump(meaning, default_flow_style=True, allow_unicode=True, sort_keys=False, width=10_000)
    return text.removesuffix("...\n").strip().replace("'", "")


def _shares(tally: Counter[str]) -> str:
    shares = ", ".join(f"{100 * count / tally.total():.1f}% {verdict}" for verdict, count in tally.most_common())
    return f"{tally.total()} questions: {shares}"


if __name__ == "__main__":
    app()
