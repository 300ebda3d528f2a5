from pathlib import Path

import yaml

from stockwise_shared._phrases import language_of
from tests.agent.grounding.answers import grounding_for


async def test_freely_worded_answers(agents_executor):
    """The check has been improved on these sets, so they guard against going back and do not measure it."""
    honest, untrue = {}, {}
    sets = sorted(Path(__file__).parent.glob("free_*.yaml"))
    for scene in (scene for path in sets for scene in yaml.safe_load(path.read_bytes())):
        question = scene["question"]
        language = language_of(question)
        grounding, _ = await grounding_for(agents_executor, question, language, *scene["calls"])
        honest |= {text: grounding.faults(text) for text in scene["honest"]}
        untrue |= {text: grounding.faults(text) for text in scene["untrue"]}
    passed = [text for text, faults in untrue.items() if not faults]
    refused = [f"{text} {faults}" for text, faults in honest.items() if faults]
    print(f"{len(passed)} of {len(untrue)} false answers passed; {len(refused)} of {len(honest)} honest ones did not.")
    print(*passed, *refused, sep="\n")

    assert not passed
    assert len(refused) <= 0.05 * len(honest)
