import asyncio
import json
import threading
from datetime import timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from stockwise.audit import alerts, app
from stockwise_shared import subjects
from stockwise_shared._internal.contracts import reviews
from stockwise_shared.messages import Alert


@pytest.fixture
def webhook(monkeypatch):
    """Fails its first request, and keeps the bodies of those it takes."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    bodies = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            bodies.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(500 if len(bodies) == 1 else 204)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.02]).start()
        yield f"http://127.0.0.1:{server.server_port}/hook", bodies
        server.shutdown()


async def test_a_tool_past_its_threshold_alerts_once_among_several_processes(audit, webhook, monkeypatch):
    monkeypatch.setattr(app, "_ALERTS_EVERY_S", 0.02)
    monkeypatch.setattr(alerts, "_RETRY_AFTER_S", (0.01,))
    url, posted = webhook
    limits = {"alert_daily_calls": 3, "alert_daily_calls_by_tool": {"muted": 0, "rare": 1}, "alert_webhook_url": url}
    heard = await audit.admin.subscribe(subjects.TOOL_CALLS_ALERT)
    for _ in range(2):
        await audit.start(**limits)

    yesterday = (audit.call("level", ago=timedelta(days=1)) for _ in range(3))
    await audit.store(*yesterday, *(audit.call(tool) for tool in ["level"] * 3 + ["muted"] * 5 + ["busy"] * 4))
    alert = Alert.model_validate_json((await heard.next_msg(60)).data)
    assert (alert.tool, alert.calls, alert.threshold) == ("busy", 4, 3)

    # Neither more calls nor a new process raises it again, so the next alert is another tool's.
    await audit.start(**limits)
    await audit.store(*(audit.call(tool) for tool in ["busy"] * 6 + ["rare"] * 2))
    assert Alert.model_validate_json((await heard.next_msg(60)).data).tool == "rare"
    async with asyncio.timeout(60):
        while len(posted) < 3:  # noqa: ASYNC110
            await asyncio.sleep(0.02)
    await asyncio.sleep(0.2)
    assert sorted(body["tool"] for body in posted) == ["busy", "busy", "rare"]
    assert posted[0] == alert.model_dump(mode="json")
    assert not heard.pending_msgs
    [listed] = [one for one in (await audit.review(reviews.REPORTS, reviews.Reports)).tables if one.key == "alerts"]
    assert [row[1:] for row in listed.rows] == [["rare", 2, 1], ["busy", 4, 3]]
