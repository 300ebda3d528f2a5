"""What Stockwise answers without a tool: what it can do, what a measure means, and what it does not do."""

from stockwise.agent.parser.describing import Describer
from stockwise.agent.parser.forms import Form
from stockwise.agent.parser.knowledge import Knowledge
from stockwise.agent.parser.memory import Offers
from stockwise.agent.planning import Reply, Turn, Unsure
from stockwise_shared._internal.text.phrases import DEFAULT_LANGUAGE
from stockwise_shared.messages import Choice, Status

_MOST_NAMED = 8


def reply_to(form: Form, turn: Turn, known: Knowledge, describer: Describer, others: Offers) -> Reply | Unsure | None:
    """`others` are the readings that the turn before passed over."""
    name = form.asks[0]
    examples = [Choice(label=text, reply=text) for text in describer.entries("examples")]
    if dict(form.arguments).get("define"):
        return Reply(Status.ANSWERED, _meanings(form, turn.language, known, describer))
    if not known.subjects[name].described.reply:
        return None
    if name == "help":
        return Reply(Status.UNSUPPORTED, _help(turn, known, describer), examples)
    if name == "wrong":
        choices = [Choice(label=line, reply=line) for line in others]
        return Reply(
            Status.CLARIFY, describer.say("wrong", has_others=bool(others), marked=bool(turn.history)), choices
        )
    reply = Reply(Status.UNSUPPORTED, describer.say(f"own.{name}"), examples if name == "greeting" else ())
    # A source or a model may know what the warehouse does not.
    return Unsure(reply) if name in ("foreign", "forecast", "unclear") else reply


def _meanings(form: Form, language: str, known: Knowledge, describer: Describer) -> str:
    declared = known.declared
    # "What is a slow mover?" asks about the filter, and not about the stock that it picks.
    fields = [one.field for one in form.where if not one.is_name and one.field in declared.dimensions] or form.by
    parts = [declared.dimensions[name] for name in fields if name in declared.dimensions]
    meanings = [
        (one.words[language], one.meanings.get(language) or one.meanings[DEFAULT_LANGUAGE])
        for one in parts or (declared.measures[name] for name in form.asks)
    ]
    return describer.say("meanings", meanings=meanings)


def _help(turn: Turn, known: Knowledge, describer: Describer) -> str:
    language, role, declared = turn.language, turn.principal.role, known.declared
    by_rows: dict[str, list[str]] = {}
    for name, measure in declared.measures.items():
        if role in measure.roles and name not in known.concepts.composed:
            rows = next(kind for kind in declared.rows if kind.partition("_")[0] == measure.rows[0].partition("_")[0])
            by_rows.setdefault(declared.rows[rows].words[language], []).append(measure.words[language])
    splits = [name for name in known.concepts.offered_splits if role in declared.dimensions[name].roles]
    return "\n".join(
        [
            describer.say("help.opening"),
            *(describer.say("help.rows", rows=rows, names=names[:_MOST_NAMED]) for rows, names in by_rows.items()),
            describer.say(
                "help.closing", splits=[*map(describer.name, splits), *(c.header for c in turn.mentions.columns)]
            ),
        ]
    )
