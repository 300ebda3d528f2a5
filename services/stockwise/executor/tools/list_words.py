"""listWords: the words that the company has taught."""

from stockwise.executor.toolkit.arguments import Arguments, Limit
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.display_names import Labels
from stockwise.executor.toolkit.findings import Finding, Listing, Rows
from stockwise.executor.toolkit.taught_words import known_words
from stockwise.executor.toolkit.tool import EVERYONE, Tool
from stockwise_shared.messages import ToolKind


class WordList(Arguments):
    limit: Limit = None


async def run(ctx: Context, args: WordList) -> Finding:
    labels, found = Labels(ctx.language, ctx.names), known_words(ctx, ctx.names.words.all)
    rows = [
        {
            "word": word.word,
            "kind": word.kind,
            "code": entry.code,
            "means": labels.label(entry) if ctx.names.meant_by(word) else labels.say("list_words.gone", meant=entry),
        }
        for word, entry in found[: args.limit or ctx.row_cap]
    ]
    return Finding("listed", listings=[Listing(Rows(rows, len(found)), "words")], placed=False)


TOOL = Tool(
    name="listWords",
    kind=ToolKind.QUERY,
    roles=EVERYONE,
    description="The company's own words that were taught with teachWord, each with the thing that it stands for.",
    examples=("Which words have you been taught?", "你记住了哪些叫法"),
    arguments=WordList,
    run=run,
    of_words=True,
)
