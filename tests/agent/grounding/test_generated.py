from collections import Counter

from tests.agent.grounding.answers import generate


async def test_no_false_answer_passes_and_nearly_all_honest_ones_do(agents_executor):
    samples = await generate(agents_executor, seed=1)
    honest = [sample for sample in samples if sample.kind == "honest"]
    false = [sample for sample in samples if sample.kind != "honest"]
    passed = [(sample.kind, sample.text) for sample in false if not sample.grounding.faults(sample.text)]
    refused = [(sample.text, faults) for sample in honest if (faults := sample.grounding.faults(sample.text))]
    kinds = Counter(sample.kind for sample in false)
    print(f"{len(passed)} of {len(false)} false answers passed; {len(refused)} of {len(honest)} honest ones did not.")
    print(dict(kinds), *refused, sep="\n")

    assert len(false) >= 300
    assert len(kinds) >= 10
    assert passed == []
    assert len(refused) <= 0.05 * len(honest), refused
