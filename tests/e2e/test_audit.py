"""A question's way into the log and out again, through the routes and the commands."""

import json
import uuid

from stockwise.cli.evaluation.cases import read_cases
from stockwise.loader.demo import OWNER, QUESTIONS


def test_an_answer_is_marked_wrong_replayed_reported_and_exported(stack, tmp_path):
    user, text = uuid.uuid4().hex, QUESTIONS["en"][0]
    asker, admin = stack.token("customer", user), stack.token("admin")
    answer = stack.ask(text, asker)
    feedback = f"/v1/questions/{answer['id']}/feedback"
    assert stack.request("POST", feedback, token=asker, json={"comment": "x" * 501}).status_code == 422
    assert stack.request("POST", feedback, token=asker, json={"comment": "[red]too few"}).status_code == 200

    replay = stack.run("audit", "replay", answer["id"]).stdout
    story = ["1. asked", text, "candidates:", "2. called queryInventory", "3. answered", "cited:", "[red]too few"]
    assert sorted(story, key=replay.index) == story
    assert answer["text"] in replay
    assert answer["id"] in stack.run("audit", "questions", "--failed").stdout
    report = stack.run("audit", "report", "tools", "unused").stdout
    assert "queryInventory" in report
    assert "Alerts" not in report

    stack.run("audit", "export", file := tmp_path / "failed.jsonl")
    (case,) = (case for case in read_cases(file) if case.id == f"gateway.{answer['id']}")
    assert (case.turns, case.asker.role, case.asker.owner) == ([text], "customer", OWNER)
    assert "exists" in stack.run("audit", "export", file, check=False).stderr
    assert json.loads(file.read_text("utf-8").split("\n")[0])

    for route in ("questions", "reports", "failed"):
        assert stack.request("GET", f"/v1/audit/{route}", token=asker).status_code == 403
        assert stack.request("GET", f"/v1/audit/{route}?days=0", token=admin).status_code == 422
