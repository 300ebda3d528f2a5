"""A frontend that asks over NATS. Each argument is a question, and each follows up the one before.

export NATS_URL=$(stockwise frontend add handheld)
export TOKEN=$(stockwise token --user u17 --role operator)
python examples/client.py "Which batches expire within 30 days?"
"""

import asyncio
import os
import sys

from stockwise_shared.client import Refused, connect


async def main(questions: list[str]) -> None:
    async with connect(os.environ["NATS_URL"]) as stockwise:
        session_id = None
        for question in questions:
            answer = await stockwise.ask(question, token=os.environ["TOKEN"], session_id=session_id)
            session_id = answer.session_id
            print(f"[{answer.status}] {answer.text}")
            for table in answer.tables:
                for row in (table.columns, *table.rows):
                    print(*row, sep="\t")


if __name__ == "__main__":
    try:
        asyncio.run(main(sys.argv[1:]))
    except Refused as refusal:
        sys.exit(f"{refusal.status}: {refusal}")
