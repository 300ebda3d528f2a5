"""forgetWord: takes back a word that was taught."""

from typing import Annotated

from pydantic import Field
from sqlalchemy import delete

from stockwise.executor.refusal import Refuse
from stockwise.executor.toolkit.arguments import Arguments, Text
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.findings import Finding
from stockwise.executor.toolkit.taught_words import known_words
from stockwise.executor.toolkit.tool import SUPERVISORS, Approved, Tool
from stockwise.executor.warehouse.names.lexicon import Entry
from stockwise.executor.warehouse.names.words import Word, key_of
from stockwise_shared._internal.database.state import words
from stockwise_shared.messages import Code, ToolKind


class OldWord(Arguments):
    word: Annotated[Text, Field(description="A word that was taught.")]


async def run(ctx: Context, args: OldWord) -> Finding:
    found = _taught(ctx, args)
    return _finding("will_forget", found, {"word": found[0][0].word})


async def apply(ctx: Context, args: OldWord, _: Approved) -> Finding:
    found = _taught(ctx, args)
    await ctx.execute(delete(words).where(words.c.id.in_([word.id for word, _ in found])))
    return _finding("forgotten", found)


def _taught(ctx: Context, args: OldWord) -> list[tuple[Word, Entry]]:
    if not (found := known_words(ctx, ctx.names.words[key_of(args.word)])):
        raise Refuse(Code.NOT_FOUND, "forget_word.not_taught", typed=args.word)
    return found


def _finding(phrase: str, found: list[tuple[Word, Entry]], proposal: dict[str, str] | None = None) -> Finding:
    said = {"typed": found[0][0].word, "meanings": [entry for _, entry in found]}
    return Finding(phrase, {"word": found[0][0].word}, placed=False, said=said, proposal=proposal)


TOOL = Tool(
    name="forgetWord",
    kind=ToolKind.OPERATION,
    roles=SUPERVISORS,
    description="""
        Asks to remove a word that was taught with teachWord. Nothing changes until a supervisor approves. Names and
        aliases that come from the data cannot be removed.
    """,
    examples=("Forget the word the cage", "忘掉“大猫粮”这个叫法"),
    arguments=OldWord,
    run=run,
    apply=apply,
    of_words=True,
)
