from pathlib import Path

import yaml

from stockwise.agent.loop import _checked, _is_empty
from stockwise.agent.planning import Call, Evidence
from stockwise_shared._phrases import language_of
from stockwise_shared.messages import Code, ToolResult
from tests.agent.grounding.answers import turn_of


async def judged(executor, scene):
    """Each answer of a scene, with its kind and its faults."""
    language = language_of(scene["question"])
    turn, evidence = await turn_of(executor, scene["question"], language), []
    for tool, arguments in scene.get("calls", []):
        result = await executor.call(tool, language=language, **arguments)
        evidence.append(Evidence("1", Call(tool=tool, arguments=arguments), result, 0))
    if "source" in scene:
        result = ToolResult(code=0, message="", data={"rows": scene["source"]})
        evidence.append(Evidence("1", Call(tool="source", arguments={}), result, 0))
    by_code = any(item.result.code is not Code.OK or _is_empty(item.result) for item in evidence)
    assert not (by_code and "honest" in scene), evidence
    return [
        (kind, text, ["worded by code"] if by_code else _checked(text, turn, evidence)[1])
        for kind in ("honest", "untrue")
        for text in scene.get(kind, [])
    ]


async def test_freely_worded_answers(agents_executor):
    """The check has been improved on these sets, so they guard against going back and do not measure it."""
    sets = sorted(Path(__file__).parent.glob("free_*.yaml"))
    scenes = [scene for path in sets for scene in yaml.safe_load(path.read_bytes())]
    answers = [answer for scene in scenes for answer in await judged(agents_executor, scene)]
    honest = [(text, faults) for kind, text, faults in answers if kind == "honest"]
    untrue = [(text, faults) for kind, text, faults in answers if kind == "untrue"]
    passed = [text for text, faults in untrue if not faults]
    refused = [f"{text} {faults}" for text, faults in honest if faults]
    print(f"{len(passed)} of {len(untrue)} false answers passed; {len(refused)} of {len(honest)} honest ones did not.")
    print(*passed, *refused, sep="\n")

    assert not passed
    assert not any(faults == ["it could not be checked"] for _, _, faults in answers)
    assert len(refused) <= 0.15 * len(honest)
