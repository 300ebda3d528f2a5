"""One conversation in a terminal. What a line means depends on what the last answer left open."""

from typing import Literal

from stockwise.cli.terminal import show
from stockwise.cli.terminal.gateway import Gateway
from stockwise_shared.messages import Answer, Status

_DECISIONS: tuple[Literal["approve", "reject"], ...] = ("approve", "reject")


class Conversation:
    def __init__(self, gateway: Gateway, session_id: str | None, *, explains: bool = False, as_json: bool) -> None:
        self._gateway = gateway
        self._session_id = session_id
        self._as_json = as_json
        self._explains = explains
        self._open: Answer | None = None

    @property
    def waits(self) -> bool:
        """Whether the last answer asked for a choice or a decision."""
        return self._open is not None

    def prompt(self) -> None:
        if self._open and self._open.approval_id:
            self._say(self._open, "confirm", "bold")
        elif self._open and self._open.choices:
            self._say(self._open, "choose", "dim")

    def hear(self, line: str) -> None:
        if self._open and self._open.approval_id and self._decides(self._open, self._open.approval_id, line):
            return
        numbered = {
            str(place): choice.reply for place, choice in enumerate(self._open.choices if self._open else [], 1)
        }
        self.leave()
        if line:
            self.ask(numbered.get(line, line))

    def ask(self, text: str) -> None:
        answer = self._gateway.ask(text, self._session_id)
        self._session_id = answer.session_id
        self._open = answer if answer.status in (Status.CLARIFY, Status.NEEDS_APPROVAL) else None
        if self._as_json:
            print(answer.model_dump_json(), flush=True)
        else:
            show.answer(answer)
            if self._explains:
                show.explanation(answer)

    def leave(self) -> None:
        """Moves on from whatever is open. A write keeps waiting."""
        if self._open and self._open.approval_id:
            self._say(self._open, "later", "dim")
        self._open = None

    def _decides(self, answer: Answer, approval_id: str, line: str) -> bool:
        words = show.phrases().file(answer.language, "ask")
        decision = next((decision for decision in _DECISIONS if line.lower() in words[decision]), None)
        if decision:
            result = self._gateway.decide(approval_id, decision, answer.language)
            self._open = None
            if self._as_json:
                print(result.model_dump_json(), flush=True)
            else:
                show.line(result.message)
            if result.approval_id:
                self._say(answer.model_copy(update={"approval_id": result.approval_id}), "later", "dim")
        return decision is not None

    def _say(self, answer: Answer, key: str, style: str) -> None:
        if not self._as_json:
            show.line(show.phrases().say(answer.language, f"ask.{key}", id=answer.approval_id), style)
