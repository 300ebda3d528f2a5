import asyncio

import pytest

from stockwise.loader.importing import load_tables
from stockwise_shared.messages import Code
from tests.executor.names.company import LEEDS, ROWS, YORK, found
from tests.fixtures.executor import Executor, person
from tests.fixtures.mapped import map_rows

SMALL = {**ROWS, "outbound_orders": ROWS["outbound_orders"][:5]}
IN_LEEDS, IN_YORK = person(user="lee", warehouses=[LEEDS]), person(user="yolanda", warehouses=[YORK])
ACME = person("customer", owner="Acme Ltd")


@pytest.fixture
async def executor(database, make_executor):
    await load_tables(database.url("loader"), SMALL)
    return make_executor()


async def confirm(executor, tool, who=None, language="en", **arguments):
    asked = await executor.call(tool, who, language=language, **arguments)
    assert asked.code is Code.NEEDS_APPROVAL, asked.message
    done = await executor.decide(asked.approval_id, who, language=language)
    assert done.code is Code.OK, done.message
    return done


async def listed(executor, who=None):
    return [(row["word"], row["code"]) for row in (await executor.call("listWords", who)).data["rows"]]


async def test_a_word_is_a_name_once_approved_and_until_it_is_forgotten(executor, database, make_executor):
    other = make_executor()
    asked = await executor.call("teachWord", IN_LEEDS, language="zh", word="大红衣", means="Trail Jacket Red M")
    assert "TJ-1" in asked.message
    assert (await found(other, "大红衣还有多少"))[0] == (await found(executor, "大红衣还有多少"))[0] == {}

    await executor.decide(asked.approval_id, IN_LEEDS)
    await executor.decide(asked.approval_id, IN_LEEDS)
    assert (await found(executor, "大红衣还有多少", ACME))[0] == {"大红衣": ["product TJ-1"]}
    await load_tables(database.url("loader"), SMALL)
    await asyncio.sleep(1)
    assert (await other.call("queryInventory", sku="大红衣")).data["on_hand"] == 140
    assert await listed(other) == [("大红衣", "TJ-1")]

    assert "TJ-1" in (await confirm(executor, "forgetWord", language="zh", word="大红衣")).message
    assert (await executor.call("queryInventory", sku="大红衣")).code is Code.NOT_FOUND
    assert (await executor.call("forgetWord", word="大红衣")).code is Code.NOT_FOUND


async def test_each_sees_only_the_words_for_their_own_things(executor):
    await confirm(executor, "teachWord", IN_LEEDS, word="the cage", means="zone C")
    assert (await found(executor, "what is in our cage", IN_YORK))[0] == {}
    assert (await executor.call("forgetWord", IN_YORK, word="cage")).code is Code.NOT_FOUND
    await confirm(executor, "teachWord", IN_YORK, word="Cage", means="C", kind="zone")
    await confirm(executor, "teachWord", word="Lao Wang", means="op3")
    await confirm(executor, "teachWord", word="the good stuff", means="secret sauce")

    for who, on_hand in ((IN_LEEDS, 100), (IN_YORK, 47)):
        assert (await executor.call("queryInventory", who, zone="the cage")).data["on_hand"] == on_hand
    assert (await executor.call("queryInventory", zone="the cage")).code is Code.AMBIGUOUS
    where = [{"field": "operator", "value": "lao wang"}]
    assert (await executor.call("queryMeasures", measures="tasks", where=where)).data["asked"]["operator"] == ["op03"]
    assert await listed(executor, IN_YORK) == [("Cage", "C"), ("the good stuff", "ZZ-1")]
    assert (await found(executor, "Lao Wang, the good stuff", ACME))[0] == {}
    assert [word for word, _ in await listed(executor, ACME)] == ["Cage", "the cage"]


async def test_a_word_whose_thing_has_gone_names_nothing_and_can_be_removed(executor, database):
    await confirm(executor, "teachWord", word="lid", means="RC-1")
    await load_tables(database.url("loader"), {**SMALL, "products": ROWS["products"][:2]})
    assert (await found(executor, "lid"))[0] == {}
    assert await listed(executor, IN_YORK) == []
    assert "no longer has" in (await executor.call("listWords")).message
    await confirm(executor, "forgetWord", word="lid")
    assert await listed(executor) == []


async def test_approving_takes_the_requesters_whole_scope_and_checks_again(executor):
    first = await executor.call("teachWord", word="lid", means="RC-1")
    second = await executor.call("teachWord", IN_YORK, word="lids", means="OP-1")
    assert [one.id for one in (await executor.waiting(IN_YORK)).approvals] == [second.approval_id]
    assert (await executor.decide(first.approval_id, IN_YORK)).code is Code.FORBIDDEN
    assert (await executor.decide(second.approval_id, IN_LEEDS)).code is Code.FORBIDDEN
    assert (await executor.decide(first.approval_id)).code is Code.OK
    assert (await executor.decide(second.approval_id, IN_YORK)).code is Code.CONFLICT


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(
    ("word", "means", "code", "cause"),
    [
        (" ", "TJ-1", Code.BAD_ARGUMENTS, "blank"),
        ("?!", "TJ-1", Code.BAD_ARGUMENTS, "needs letters"),
        ("x" * 33, "TJ-1", Code.BAD_ARGUMENTS, "at most 32"),
        ("12-5", "TJ-1", Code.BAD_ARGUMENTS, "only digits"),
        ("orders", "TJ-1", Code.BAD_ARGUMENTS, "questions are asked with"),
        ("red caps", "TJ-1", Code.CONFLICT, "Red Cap (RC-1)"),
        ("york", "TJ-1", Code.CONFLICT, "York DC"),
        ("so-915520", "TJ-1", Code.CONFLICT, "order SO-915520"),
        ("Northpeak", "TJ-1", Code.CONFLICT, "a value"),
        ("tj1", "TJ-1", Code.CONFLICT, "already means"),
        ("shell", "Trail Jacket", Code.AMBIGUOUS, "TJ-2"),
        ("shell", "Mezzanine jacket", Code.NOT_FOUND, "was found"),
        ("home", "Leeds", Code.FORBIDDEN, "do not have access"),
        ("safe", "Vault", Code.NOT_FOUND, "was found"),
    ],
)
async def test_a_refusal_names_its_cause(company, word, means, code, cause, language):
    result = await company.call("teachWord", IN_YORK, language=language, word=word, means=means)
    assert result.code is code, result.message
    assert (cause in result.message) if language == "en" else not result.message.isascii()


async def test_a_choice_of_meanings_works_when_sent_back(company):
    for means in ("zone C", "Red"):
        asked = await company.call("teachWord", word="cage", means=means)
        assert asked.code is Code.AMBIGUOUS
        for choice in asked.choices:
            assert choice.label in (await company.call("teachWord", word="cage", means=choice.reply)).message


async def test_words_are_kept_here_for_a_live_warehouse(executor, postgres_server, keys, tmp_path):
    stock = {"inventory": [{"warehouse_code": "W", "sku_code": "P-1", "quantity": 5}]}
    mapping = await map_rows(postgres_server, stock, tmp_path / "wms.yaml")
    async with Executor(executor.database, keys, mapping=mapping) as live:
        await confirm(live, "teachWord", word="{{ 6 * 7 }} widget", means="p-1")
        assert (await live.call("queryInventory", sku="6 7 widgets")).data["on_hand"] == 5
        assert '"{{ 6 * 7 }} widget" is P-1' in (await live.call("listWords")).message
