"""The agent as a process of a whole stack, with a model."""

from stockwise.executor import demo
from tests.fixtures.model import Http, asks, call, results_in, says


def test_auto_turns_to_the_model_only_when_unsure_and_survives_its_loss(start_stack, model):
    stack = start_stack(env=model.settings, now=demo.PINNED_NOW.isoformat(), tool_timeout_ms=20_000).load_demo()
    riddle = "Ponder the fragrant blossom brew and divulge its abundance"

    def words_it(request):
        return says(f"Jasmine tea has **{results_in(request)[0]['data']['on_hand']}** units on hand.")

    model.play(asks(call("queryInventory", sku="jasmine tea")), words_it, Http(401))
    sure = stack.ask("How much jasmine tea do we have?")
    assert (sure["status"], sure["planner"], model.requests) == ("answered", "builtin", [])

    worded = stack.ask(riddle)
    assert (worded["status"], worded["planner"], worded["usage"]["model_calls"]) == ("answered", "llm", 2)
    assert worded["text"].startswith("Jasmine tea has")
    assert "*" not in worded["text"]
    assert "token" not in str(model.requests).lower()

    alone = stack.ask(riddle)
    assert (alone["status"], alone["planner"], alone["calls"]) == ("unsupported", "builtin", [])
