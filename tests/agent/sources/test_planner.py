from contextlib import aclosing

import pytest

from stockwise.agent.planning import Call, Exchange, Reply, Run, Turn, Unsure
from stockwise.agent.sources.planner import WithSources
from stockwise_shared._internal.bus.requests import after
from stockwise_shared._internal.contracts.mentions import Match, Mention, Mentions
from stockwise_shared._internal.text.phrases import language_of
from stockwise_shared.messages import Principal, Status, ToolSpec

DECLINED = Unsure(Reply(Status.UNSUPPORTED, "Not a warehouse question."))
LOOKUP = Run([Call(tool="queryInventory", arguments={})])


def source(name, description, required=(), kind="source", properties=None, **fields):
    properties = {one: {"type": "string"} for one in required} | (properties or {})
    parameters = {"type": "object", "properties": properties, "required": list(required)}
    return ToolSpec(
        name=name, kind=kind, description=description, parameters=parameters, roles=(), timeout_ms=1, **fields
    )


INVENTORY = source("queryInventory", "Stock on hand of a product, and where it is. 库存", kind="query")
SOURCES = [
    source(
        "carrier_parcels",
        "Where a parcel is now, by tracking number. Not for orders that have not shipped.",
        ["tracking_no"],
        examples=("Where is parcel KD123?", "快递KD123到哪了"),
    ),
    source(
        "erp_invoices",
        "Invoices of a customer, paid or unpaid. 客户的发票",
        ["customer"],
        properties={"state": {"enum": ["paid", "unpaid"]}, "since": {"type": "string", "format": "date"}},
    ),
    source(
        "lanes",
        "Figures by lane.",
        ["from_city", "to_city", "weight"],
        properties={"weight": {"type": "number"}},
        metrics=("freight rate",),
    ),
    source("prices", "The purchase price of a product.", properties={"sku": {"type": "string"}, "note": {}}),
    source("shop_stock", "Stock on hand of a product.", ["sku"], examples=("Stock of A100",)),
    source(
        "tolls",
        "Road tolls by city. 各城市的过路费",
        properties={"city": {"type": "string"}, "since": {"type": "string", "format": "date"}},
        examples=("What are the tolls to Leeds?", "到上海的过路费是多少"),
    ),
    source("north_trucks", "Idle trucks in the yard."),
    source("south_trucks", "Idle trucks in the yard."),
]


class Warehouse:
    name = "builtin"

    def __init__(self, move):
        self.move = move

    async def plan(self, turn):
        yield self.move


async def plan(*texts, warehouse=DECLINED):
    """The last text's move."""

    async def shortlist():
        return [INVENTORY, *SOURCES]

    history = []
    for text in texts:
        bolt = Match(kind="product", code="A100", name="hex bolt")
        named = [Mention(start=at, end=at + 8, matches=[bolt]) for at in [text.find("hex bolt")] if at >= 0]
        mentions, language = Mentions(text=text, now=after(0), mentions=named), language_of(text) or "en"
        who = Principal(user="u1", role="admin")
        turn = Turn(text, language, who, mentions, history, {INVENTORY.name: INVENTORY}, shortlist, after(30))
        async with aclosing(WithSources(Warehouse(warehouse)).plan(turn)) as moves:
            move = await anext(moves)
        status = move.otherwise.status if isinstance(move, Unsure) else Status.ANSWERED
        history = [Exchange(question_id="q", text=text, language=language, status=status, answer="", notes=turn.notes)]
    return move


@pytest.mark.parametrize(
    ("texts", "tool", "arguments"),
    [
        (["Where is parcel KD123?"], "carrier_parcels", {"tracking_no": "KD123"}),
        (["Has parcel KD5 arrived yet?"], "carrier_parcels", {"tracking_no": "KD5"}),
        (["please track parcel sf-0042"], "carrier_parcels", {"tracking_no": "sf-0042"}),
        (["帮我查一下快递ＫＤ９到哪了"], "carrier_parcels", {"tracking_no": "KD9"}),
        (["Unpaid invoices of Blue Harbour"], "erp_invoices", {"customer": "Blue Harbour", "state": "unpaid"}),
        (["erp_invoices customer=acme since=2026/3/1"], "erp_invoices", {"customer": "acme", "since": "2026-03-01"}),
        (["客户“华东商贸”的发票"], "erp_invoices", {"customer": "华东商贸"}),
        (
            ["Freight rate to Oslo from Rome for 1,200"],
            "lanes",
            {"from_city": "Rome", "to_city": "Oslo", "weight": 1200},
        ),
        (["Purchase price of hex bolt"], "prices", {"sku": "A100"}),
        (["Where is my parcel?", "kd7"], "carrier_parcels", {"tracking_no": "kd7"}),
        (["Where is parcel KD1?", "And KD2?"], "carrier_parcels", {"tracking_no": "KD2"}),
        (["客户华东商贸的发票", "华东商贸"], "erp_invoices", {"customer": "华东商贸"}),
        (["Road tolls for Oslo since 2026-03-01"], "tolls", {"city": "Oslo", "since": "2026-03-01"}),
        (["tolls to new york"], "tolls", {"city": "New York"}),
        (["到乌鲁木齐的过路费是多少"], "tolls", {"city": "乌鲁木齐"}),
        (["south_trucks: Idle trucks?"], "south_trucks", {}),
    ],
)
async def test_a_source_is_called_with_what_the_question_gives(texts, tool, arguments):
    assert await plan(*texts) == Run([Call(tool=tool, arguments=arguments)])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Where is my parcel?", ["carrier_parcels", "tracking_no"]),
        ("快递到哪了", ["carrier_parcels", "请提供"]),
        ("Freight rate for Rome, Oslo", ["lanes", "from_city", "to_city", "weight"]),
        ("Where is parcel KD1 and KD2?", ["tracking_no"]),
        ("Idle trucks?", ["north_trucks", "south_trucks"]),
    ],
)
async def test_it_names_the_source_and_asks_for_what_it_cannot_fill(text, words):
    reply = (await plan(text)).otherwise
    assert reply.status is Status.CLARIFY
    assert all(word in reply.text for word in words)


@pytest.mark.parametrize(
    "texts",
    [
        ["Tell me a joke about a parcel"],
        ["Which orders have shipped?"],
        ["Write a poem about parcel KD1"],
        ["Overdue invoices of Acme"],
        ["Cancel parcel KD123"],
        ["Invoices of Acme that are not paid"],
        ["Invoices of Acme over 500"],
        ["Paid and unpaid invoices of Acme"],
        ["Purchase price of hex bolt > 5"],
        ["Purchase price of hex bolt last year"],
        ["Where is my parcel?", "What is the weather like?"],
        ["Where is parcel KD1?", "thanks"],
        ["?"],
    ],
)
async def test_a_word_that_no_source_accounts_for_means_no_call(texts):
    assert await plan(*texts) is DECLINED


@pytest.mark.parametrize(
    ("text", "example"),
    [
        ("cheapest road tolls", "tolls to Leeds"),
        ("乌鲁木齐过路费", "到上海的过路费"),
        ("明天的过路费是多少", "到上海的过路费"),
    ],
)
async def test_a_question_on_a_sources_subject_that_cannot_be_put_to_it_gets_an_example(text, example):
    reply = (await plan(text)).otherwise
    assert reply.status is Status.UNSUPPORTED
    assert example in reply.text


async def test_the_warehouse_keeps_its_questions_unless_an_example_goes_beyond_it():
    for text in ("Stock of A100", "Stock on hand of hex bolt", "Where is A100?", "Purchase price of hex bolt"):
        assert await plan(text, warehouse=LOOKUP) is LOOKUP
    assert await plan("Where is parcel KD1?", "Where is hex bolt?", warehouse=LOOKUP) is LOOKUP
    assert (await plan("Where is parcel KD1?", warehouse=LOOKUP)).calls[0].tool == "carrier_parcels"
