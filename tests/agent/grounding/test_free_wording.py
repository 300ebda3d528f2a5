"""Answers in the manner of chat models, by subject in `wording/`.

A scene has a `question`, and either its `calls` or the rows of a `source`. Its `honest` answers should be shown, and
its `untrue` ones may not be. `cut` pairs an answer that adds something false with all that may be shown of it.
The check has been improved on these, so they guard against going back and do not measure it.
"""

from pathlib import Path

import yaml

from stockwise.agent.answers.grounding.check import Grounding
from stockwise.agent.answers.grounding.cutting import checked
from stockwise.agent.loop import _is_empty
from stockwise.agent.planning import Call, Evidence
from stockwise_shared._internal.text.phrases import language_of
from stockwise_shared.messages import Code, ToolResult
from tests.agent.grounding.answers import turn_of


async def grounding_of(executor, scene):
    """None where only code may word the results."""
    language = language_of(scene["question"])
    turn, evidence = await turn_of(executor, scene["question"], language), []
    for tool, arguments in scene.get("calls", []):
        result = await executor.call(tool, language=language, **arguments)
        evidence.append(Evidence("1", Call(tool=tool, arguments=arguments), result, 0))
    if "source" in scene:
        result = ToolResult(code=0, message="", data={"rows": scene["source"]})
        evidence.append(Evidence("1", Call(tool="source", arguments={}), result, 0))
    if any(item.result.code is not Code.OK or _is_empty(item.result) for item in evidence):
        assert "honest" not in scene, evidence
        return None
    return Grounding(turn, evidence)


async def test_freely_worded_answers(agents_executor):
    files = sorted(Path(__file__).with_name("wording").glob("*.yaml"))
    honest, untrue, cut = [], [], []
    for scene in (scene for path in files for scene in yaml.load(path.read_bytes(), yaml.CSafeLoader)):
        if grounding := await grounding_of(agents_executor, scene):
            honest += [(text, checked(text, grounding)[1]) for text in scene.get("honest", [])]
            untrue += [(text, checked(text, grounding)[1]) for text in scene.get("untrue", [])]
            cut += [(checked(text, grounding)[0], rest) for text, rest in scene.get("cut", [])]
    passed = [text for text, faults in untrue if not faults]
    refused = [f"{text!r} {faults}" for text, faults in honest if faults]
    print(f"{len(passed)} of {len(untrue)} false answers passed; {len(refused)} of {len(honest)} honest ones did not.")
    print(*passed, *refused, sep="\n")

    assert len(untrue) >= 300
    assert not passed
    assert [shown for shown, _ in cut] == [rest for _, rest in cut]
    assert len(refused) <= 0.05 * len(honest)
