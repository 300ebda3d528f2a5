"""What the agent asks for a person who said it in words, and the replies that it passes on."""

import hashlib
import json
from collections.abc import Sequence
from typing import Any

from pydantic import ValidationError

from stockwise.notifier.destinations import Destinations
from stockwise.notifier.inbox import Inbox
from stockwise.notifier.keeping import CannotCheck, Questions, when
from stockwise.notifier.phrases import phrases
from stockwise.notifier.records import Kept
from stockwise_shared._internal.bus.requests import Refused
from stockwise_shared._internal.contracts import standing
from stockwise_shared._internal.contracts.calls import ToolCall
from stockwise_shared._internal.contracts.standing import Keep, Pick, QuietHours, StandingQuestion
from stockwise_shared._internal.identity.roster import Roster
from stockwise_shared._internal.identity.signing import BadCredential, Verifier
from stockwise_shared._internal.text.terms import units
from stockwise_shared.messages import Choice, Code, Principal, Table, ToolResult, View

_MOST_CHOICES = 8
_FIELDS = ("number", "title", "when", "state", "groups")


class InWords:
    def __init__(
        self, grants: Verifier, roster: Roster, questions: Questions, inbox: Inbox, destinations: Destinations
    ) -> None:
        self._grants, self._roster = grants, roster
        self._questions, self._inbox, self._destinations = questions, inbox, destinations

    async def call(self, call: ToolCall) -> ToolResult:
        grant = self._grants.grant(call.credential)
        if grant.question_id != call.question_id:
            raise BadCredential("The grant is for another question.")
        who, language = self._roster.present(grant.principal), call.language
        try:
            match call.tool:
                case standing.KEEP_QUESTION:
                    origin = json.dumps([grant.frontend, call.question_id, who.user, call.arguments], sort_keys=True)
                    question_id = hashlib.sha256(origin.encode()).hexdigest()[:32]
                    return await self._keep(question_id, who, Keep.model_validate(call.arguments), language)
                case standing.CHANGE_QUESTIONS:
                    return await self._change(who, Pick.model_validate(call.arguments), language)
                case standing.SET_QUIET_HOURS:
                    hours = QuietHours.model_validate(call.arguments) if call.arguments else None
                    await self._inbox.set_quiet_hours(who, hours, language)
                    return ToolResult(code=Code.OK, message=phrases.say(language, "replies.quiet.set", hours=hours))
                case _:
                    return await self._list(who, language)
        except ValidationError:
            return ToolResult(code=Code.BAD_ARGUMENTS, message=phrases.say(language, "replies.malformed"))
        except CannotCheck as refusal:
            failed = refusal.failed
            return ToolResult(
                code=failed.code, message=failed.message, data={standing.TOO_MANY_ROWS: failed.has_too_many}
            )
        except Refused as refusal:
            return ToolResult(code=Code(refusal.status), message=str(refusal))

    async def _keep(self, question_id: str, who: Principal, asked: Keep, language: str) -> ToolResult:
        groups = await self._destinations.groups_named(who, [asked.group] if asked.group else [], language)
        if asked.by_mail and not groups and not await self._destinations.has_mail(who):
            raise Refused(409, phrases.say(language, "replies.no_mail"))
        begun = await self._questions.keep(question_id, who, asked, groups, language)
        theirs = await self._questions.of(who, language)
        made = next(one for one in theirs.standing_questions if one.number == begun.number)
        facts = {"made": made, "begun": begun, "theirs": theirs, "who": who, "when": when(begun.kept, language)}
        lines = [phrases.say(language, f"replies.kept.{part}", **facts) for part in ("what", "where")]
        lines.append(phrases.say(language, "replies.kept.now", **facts))
        lines += [check.message for check in begun.standing[1:]]
        first, *rest = begun.standing[0].message.split("\n")
        lines[2:3] = [phrases.join(language, [lines[2], first]), *rest]
        tables = [table for check in begun.standing for table in check.tables]
        return _with_tables("\n".join(lines), tables, id=made.id, number=made.number).model_copy(
            update={"as_of": begun.standing[0].as_of}
        )

    async def _list(self, who: Principal, language: str) -> ToolResult:
        theirs = await self._questions.of(who, language)
        words = phrases.file(language, "replies")["list"]
        rows = [
            [one.number, one.title, one.when, words["states"][one.state], ", ".join(one.groups)]
            for one in theirs.standing_questions
        ]
        width = len(_FIELDS) - (not any(row[-1] for row in rows))
        table = Table(
            title=words["title"],
            columns=[words["columns"][field] for field in _FIELDS[:width]],
            fields=list(_FIELDS[:width]),
            rows=[row[:width] for row in rows],
            total_rows=len(rows),
        )
        return _with_tables(phrases.say(language, "replies.list.said", theirs=theirs), [table])

    async def _change(self, who: Principal, pick: Pick, language: str) -> ToolResult:
        """Words end or pause one thing only where they fit no other."""
        listed = (await self._questions.of(who, language)).standing_questions
        if not listed:
            return ToolResult(code=Code.NOT_FOUND, message=phrases.say(language, "replies.none"))
        kept = await self._questions.kept_by(who)
        fitting = [one for one in listed if one.id in kept and _fits(pick, one, kept[one.id])]
        if len(fitting) == (len(set(pick.numbers)) or 1) or (pick.every and fitting):
            await self._questions.change(who, [one.id for one in fitting], pick.action, None, language)
            said = phrases.say(language, "replies.changed", action=pick.action, questions=fitting)
            return ToolResult(code=Code.OK, message=said, data={"numbers": [one.number for one in fitting]})
        choices = [
            Choice(
                label=phrases.say(language, "replies.choice.label", one=one),
                reply=phrases.say(language, "replies.choice.reply", one=one, action=pick.action),
            )
            for one in (fitting or listed)[:_MOST_CHOICES]
        ]
        said = phrases.say(language, "replies.which", fits=bool(fitting) and not pick.numbers, action=pick.action)
        return ToolResult(code=Code.AMBIGUOUS, message=said, choices=choices)


def _fits(pick: Pick, question: StandingQuestion, kept: Kept) -> bool:
    if pick.numbers:
        return question.number in pick.numbers
    arguments = json.dumps([call.arguments for call in kept.watch.calls], ensure_ascii=False)
    is_about = all(json.dumps(code, ensure_ascii=False) in arguments for code in pick.codes)
    return is_about and set(units(pick.words)) <= set(units(f"{kept.text} {kept.title} {question.when}"))


def _with_tables(message: str, tables: Sequence[Table], **data: Any) -> ToolResult:
    views = []
    for place, table in enumerate(tables):
        key = f"rows_{place}" if place else "rows"
        data[key] = [dict(zip(table.fields, row, strict=True)) for row in table.rows]
        shown = table.model_dump(include={"title", "total_rows", "chart", "measures"})
        views.append(View(key=key, columns=dict(zip(table.fields, table.columns, strict=True)), **shown))
    return ToolResult(code=Code.OK, message=message, data=data, views=views)
