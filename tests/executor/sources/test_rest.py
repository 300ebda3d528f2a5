import base64

import pytest

from tests.executor.sources.conftest import LOGIN, SECRET, entry, parameters
from tests.fixtures.api import Api, Send

LANES = [
    {"id": 1000 + n, "lane": "AB"[n % 2], "cost": 100 * n + 0.1, "driver": {"phone": f"138{n:08}"}} for n in range(70)
]


async def rest(site, name, route, path="", connection=None, probe=False, **fields):
    site.api.routes[name] = route
    await site.add(
        entry(name, "rest", {"url": f"{site.api.url}/{name}{path}", **(connection or {})}, **fields), probe=probe
    )


async def test_get_fills_the_path_and_the_query_and_words_the_rows(site):
    events = {"result": {"events": [{"place": "Wuhan", "weight": 12500.5, "order_no": 20260001}]}}
    declared = parameters("no", tags="array", live="boolean")
    await rest(site, "parcels", events, "/{no}?v=2", {"rows": "result.events"}, parameters=declared)
    result = await site.call("parcels", no="KD 1?a=b#c", tags=["x&v=3", "y"], live=True)
    request = site.api.seen("parcels")[-1]
    assert request.path == "/parcels/KD%201%3Fa%3Db%23c"
    assert request.query == {"v": ["2"], "tags": ["x&v=3", "y"], "live": ["true"]}
    assert "1 row. place: Wuhan, weight: 12,500.5, order_no: 20260001. As of" in result.message
    assert result.tables()[0].rows == [["Wuhan", 12500.5, 20260001]]
    assert "共 1 条" in (await site.call("parcels", no="1", language="zh")).message

    calls = len(site.api.received)
    for arguments in [{"no": one} for one in ("..", "../admin", "a/b", "a\\b", "", 7, "a\0")] + [
        {},
        {"no": "1", "v": "3"},
    ]:
        assert (await site.call("parcels", **arguments)).code == 400, arguments
    assert len(site.api.received) == calls


async def test_post_sends_a_json_body(site):
    await rest(
        site, "search", lambda request: [request.body], "", {"method": "post"}, parameters=parameters(n="integer")
    )
    assert await site.rows("search", n=3) == [{"n": 3}]


@pytest.mark.parametrize(
    ("auth", "header", "value"),
    [
        ({"credential_key": "carrier"}, "Authorization", f"Bearer {SECRET}"),
        ({"credential_key": "carrier", "header": "X-Key"}, "X-Key", SECRET),
        (
            {"credential_key": "login", "scheme": "basic"},
            "Authorization",
            f"Basic {base64.b64encode(LOGIN.encode()).decode()}",
        ),
    ],
)
async def test_a_credential_is_sent_and_never_comes_back(site, auth, header, value):
    await rest(
        site, "echo", lambda request: Send({"got": request.headers[header]}, headers={"Set-Cookie": "s=1"}), auth=auth
    )
    result = await site.call("echo")
    assert site.api.seen("echo")[-1].headers[header] == value
    assert "Cookie" not in site.api.seen("echo")[-1].headers
    assert result.code == 0
    assert value.split()[-1] not in result.model_dump_json()


async def test_no_redirect_or_link_leads_to_another_origin(site):
    with Api() as other:
        site.api.routes["moved"] = [{"a": 1}]
        await rest(site, "near", Send(status=302, headers={"Location": "/moved"}))
        await rest(site, "far", Send(status=302, headers={"Location": other.url}), auth={"credential_key": "carrier"})
        await rest(
            site, "on", Send([1], headers={"Link": f'<{other.url}>; rel="next"'}), "", {"paging": {"style": "link"}}
        )
        assert await site.rows("near") == [{"a": 1}]
        assert [(await site.call(name)).code for name in ("far", "on")] == [503, 503]
        assert other.received == []
        (problem,) = await site.problems(entry("x", "rest", {"url": other.url}, auth={"credential_key": "carrier"}))
        assert "STOCKWISE_CREDENTIAL_HOSTS" in problem
        assert other.received == []


@pytest.mark.parametrize("style", ["page", "offset", "cursor", "link"])
async def test_paging_reads_to_the_end_or_says_that_it_stopped(site, style):
    def page(request):
        at = int(request.query.get(style, ["0"])[0])
        at = (at - 1) * 30 if style == "page" else at
        more = at + 30 < len(LANES)
        link = {"Link": f'</paged?link={at + 30}>; rel="next"'} if more else {}
        return Send({"items": LANES[at : at + 30], "next": at + 30 if more else None}, headers=link)

    paging = {"style": style, **({"next": "next"} if style == "cursor" else {})}
    await rest(site, "paged", page, "", {"rows": "items", "paging": paging})
    whole = await site.call("paged")
    assert (whole.data["total_rows"], len(whole.data["rows"]), whole.data["partial"]) == (70, 50, False)
    assert whole.data["summary"] == {"cost": {"sum": 241507, "min": 0.1, "max": 6900.1}}
    assert "70 rows. cost: total 241,507" in whole.message
    assert "The first 50 of 70 rows are listed." in whole.message

    await rest(site, "paged", page, "", {"rows": "items", "paging": {**paging, "max_pages": 2}})
    cut, counted = await site.call("paged"), await site.call("paged", _action="aggregate")
    assert "at least 60 rows" in cut.message
    assert "summary" not in cut.data
    assert "This is partial" in counted.message


async def test_aggregates_and_fields(site):
    await rest(site, "lanes", LANES, probe=True)
    assert await site.rows("lanes", _function="sum", _field="cost", _group_by=["lane"]) == [
        {"lane": "B", "sum_cost": 122503.5},
        {"lane": "A", "sum_cost": 119003.5},
    ]
    assert (await site.call("lanes", _action="list_fields")).data["fields"] == ["id", "lane", "cost", "driver.phone"]
    assert [(await site.call("lanes", _field=field)).code for field in ("lane", "nothing")] == [400, 400]


@pytest.mark.parametrize(
    ("reply", "code"),
    [
        (Send(b"<html>Maintenance</html>"), 503),
        (Send(b'{"items": [{"a": 1'), 503),
        (Send(b"[" * 100_000), 503),
        (Send({"error": "quota"}), 503),
        (Send({"items": ["x" * 6_000_000]}), 503),
        (Send(status=500), 503),
        (Send(status=401), 503),
        (Send(status=404), 404),
        (Send(status=422), 400),
    ],
    ids=range(9),
)
async def test_a_bad_reply_is_never_read_as_no_rows(site, reply, code):
    await rest(site, "odd", reply, "", {"rows": "items"})
    result = await site.call("odd")
    assert (result.code, "rows" in result.data) == (code, False)
    assert result.message.startswith("odd ")


async def test_odd_values_survive_and_long_ones_are_said_to_be_cut(site):
    await rest(site, "values", Send(b'[{"a": NaN, "b": "\\ud800\\u0000", "c": "%s", "{{ d }}": [1]}]' % (b"x" * 5000)))
    result = await site.call("values")
    assert result.data["rows"] == [{"a": "nan", "b": "?", "c": "x" * 1000 + "…", "{{ d }}": "[1]"}]
    assert "were cut" in result.message


async def test_a_dead_server_fails_its_probe_and_its_calls(site, nowhere):
    dead = entry("dead", "rest", {"url": f"http://{nowhere}/x"})
    assert nowhere in (await site.problems(dead))[0]
    await site.add(dead, probe=False)
    result = await site.call("dead")
    assert (result.code, result.retryable) == (503, True)
    assert nowhere not in result.model_dump_json()
