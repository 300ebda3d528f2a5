"""teachWord: makes a company's own word a name of one thing."""

from typing import Annotated, Any, Literal, NoReturn, get_args

from pydantic import Field
from sqlalchemy import insert

from stockwise.executor.refusal import Refuse
from stockwise.executor.toolkit.arguments import Arguments, Text
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.display_names import Labels
from stockwise.executor.toolkit.findings import Finding
from stockwise.executor.toolkit.tool import SUPERVISORS, Approved, Tool
from stockwise.executor.warehouse.names import documents, spelling, surrounding_words
from stockwise.executor.warehouse.names.lexicon import Entry
from stockwise.executor.warehouse.names.resolve import Resolver, refuse_as_ambiguous
from stockwise.executor.warehouse.names.spelling import fold
from stockwise.executor.warehouse.names.words import LONGEST_WORD, MOST_WORDS, key_of
from stockwise_shared._internal.contracts.mentions import Kind
from stockwise_shared._internal.database.state import words
from stockwise_shared.messages import Choice, Code, ToolKind

Teachable = Literal["product", "category", "warehouse", "zone", "location", "partner", "operator"]
_KINDS = tuple(map(Kind, get_args(Teachable)))
_MOST_CHOICES = 12


class NewWord(Arguments):
    word: Annotated[Text, Field(description=f"The company's word, of at most {LONGEST_WORD} characters.")]
    means: Annotated[Text, Field(description="The one thing that it stands for, by code or name.")]
    kind: Teachable | None = Field(default=None, description="What that is, if its code or name could be several.")


async def run(ctx: Context, args: NewWord) -> Finding:
    word, meant = await _check(ctx, args)
    # Whoever approves must get this very thing, though its code has come to be shared since.
    means = f"{meant.code}@{place}" if (place := meant.warehouse or meant.owner) else meant.reference
    proposal = {"word": word, "means": means, "kind": meant.kind.value}
    return _finding("will_teach", word, meant, proposal)


async def apply(ctx: Context, args: NewWord, approved: Approved) -> Finding:
    word, meant = await _check(ctx, args)
    meaning = {"kind": meant.kind.value, "code": meant.code, "warehouse_code": meant.warehouse}
    origin = {"id": approved.approval_id, "taught_by": approved.requester, "taught_at": ctx.clock.now}
    await ctx.execute(insert(words).values(word=word, owner_code=meant.owner, **meaning, **origin))
    return _finding("taught", word, meant)


def _finding(phrase: str, word: str, meant: Entry, proposal: dict[str, Any] | None = None) -> Finding:
    facts = {"word": word, "kind": meant.kind, "code": meant.reference}
    said = {"typed": word, "meant": meant.as_choice()}
    return Finding(phrase, facts, placed=False, said=said, proposal=proposal)


async def _check(ctx: Context, args: NewWord) -> tuple[str, Entry]:
    word, resolver = " ".join(args.word.split()), Resolver(ctx.connection, ctx.scope, ctx.names)
    key = key_of(word)
    if not key or not word.isprintable():
        _refuse("no_word", word)
    if len(spelling.normal(word)) > LONGEST_WORD:
        _refuse("too_long", word, most=LONGEST_WORD)
    if not any(map(str.isalpha, key)):
        _refuse("only_digits", word)
    if spelling.is_question_word(key):
        _refuse("question_word", word)
    meant = await _meant(ctx, resolver, args)
    if named := await _named_by(ctx, resolver, word):
        is_same = named == [meant]
        facts: dict[str, Any] = {"typed": word, "named": named[0].as_choice(), "is_value": named[0].kind is Kind.VALUE}
        raise Refuse(Code.CONFLICT, f"teach_word.{'known' if is_same else 'taken'}", **facts)
    if len(ctx.names.words.all) >= MOST_WORDS:
        raise Refuse(Code.CONFLICT, "teach_word.too_many", most=MOST_WORDS)
    return word, meant


def _refuse(phrase: str, word: str, **facts: Any) -> NoReturn:
    raise Refuse(Code.BAD_ARGUMENTS, f"teach_word.{phrase}", typed=word, **facts)


async def _meant(ctx: Context, resolver: Resolver, args: NewWord) -> Entry:
    """A code or a whole name of any kind comes before a part of a name."""
    kinds = [Kind(args.kind)] if args.kind else _KINDS
    found = [entry for kind in kinds for entry in resolver.outright(kind, args.means)]
    refusals: list[Refuse] = []
    for kind in () if found else kinds:
        try:
            found += await resolver.resolve([kind], args.means)
        except Refuse as refusal:
            refusals.append(refusal)
    if unsure := [one for one in refusals if one.code in (Code.AMBIGUOUS, Code.FORBIDDEN) or args.kind]:
        raise unsure[0]
    if not found:
        raise Refuse(Code.NOT_FOUND, "teach_word.no_meaning", typed=args.means)
    if len({entry.kind for entry in found}) > 1:
        # A bare code would be asked about again.
        labels = Labels(ctx.language, ctx.names)
        choices = [
            Choice(label=labels.say("teach_word.meaning", meant=e.as_choice()), reply=f"{e.kind} {e.reference}")
            for e in found[:_MOST_CHOICES]
        ]
        things = [choice.label for choice in choices]
        raise Refuse(Code.AMBIGUOUS, "teach_word.which_kind", choices, typed=args.means, things=things)
    return found[0] if len(found) == 1 else refuse_as_ambiguous(args.means, found)


async def _named_by(ctx: Context, resolver: Resolver, word: str) -> list[Entry]:
    """Among what the asker may see. A word may be a part of names, as when it settles which of them is meant."""
    names, bare = ctx.names, surrounding_words.without_article(fold(word))
    named = [
        entry
        for kind in _KINDS
        for entry in resolver.outright(kind, word) or resolver.outright(kind, bare) or names[kind].shortly_named(bare)
    ]
    if not named and names.all_warehouses.exact(bare):
        named = [Entry(Kind.WAREHOUSE, word)]
    numbered = await documents.find(ctx.connection, ctx.scope, documents.PLACES, [word])
    return [*named, *numbered.get(fold(word), ()), *names.values.lexicon.exact(bare)]


TOOL = Tool(
    name="teachWord",
    kind=ToolKind.OPERATION,
    roles=SUPERVISORS,
    description="""
        Asks to make a word of the company's own a name of one product, category, warehouse, zone, location, partner or
        operator. Once a supervisor approves, it holds for everyone who may see that thing, and outlasts imports. It is
        refused if the word already names something. Use it only when the user says what a word is to mean.
    """,
    examples=("Remember that the cage is zone C", "记住：大猫粮就是PT-2002"),
    arguments=NewWord,
    run=run,
    apply=apply,
    of_words=True,
)
