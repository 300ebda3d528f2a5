"""Takes the frame off a text: "tell me when", a schedule, a destination. The rest is an ordinary question."""

import re
from dataclasses import dataclass, field

from stockwise.agent.parser.numbers import Numbers
from stockwise.agent.parser.tokens import Bound
from stockwise.agent.planning import Call
from stockwise.agent.standing.patterns import Patterns, Said, group, said_in
from stockwise.agent.standing.schedules import Schedules
from stockwise_shared._internal.contracts import standing
from stockwise_shared._internal.contracts.mentions import Mentions
from stockwise_shared._internal.contracts.standing import Pick, Schedule
from stockwise_shared.messages import Model

_LONGEST = 400


class Frame(Model):
    """What is kept of a request while its question is asked back."""

    text: str
    schedule: Schedule | None = None
    group: str | None = None
    by_mail: bool = False
    event: str | None = None
    """What one order or delivery is waited for."""
    bound: Bound | None = None
    """On the question's total, and taken off it."""


@dataclass(frozen=True)
class Keeping:
    frame: Frame
    question: Said
    refers: bool = False
    """The question is the one before."""
    leans: bool = False
    """It has a word such as "it", and may go on from the one before."""
    is_of_each: bool = False
    """Its bound is on each row, as in "any order over 100", and not on their total."""
    without_event: Said | None = None
    words: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Once:
    """ "Tell me if we have any" asks once."""

    question: Said


@dataclass(frozen=True)
class Impossible:
    reason: str


Request = Keeping | Once | Impossible | Call


class Frames:
    def __init__(self, language: str, numbers: Numbers) -> None:
        self._patterns, self._numbers = Patterns(language), numbers
        self._schedules = Schedules(self._patterns, numbers)

    def read(self, text: str, mentions: Mentions, last_number: int | None) -> Request | None:
        """`last_number` is of the standing question that the turn before was about."""
        said = Said(mentions).trimmed()
        if len(said.text) > _LONGEST:
            return None
        return self._about_those_kept(said, last_number) or self._keeping(text, said)

    def _about_those_kept(self, said: Said, last_number: int | None) -> Call | Impossible | None:
        patterns, plain = self._patterns, said.plain
        if patterns.whole("list", plain):
            return Call(tool=standing.LIST_QUESTIONS, arguments={})
        if patterns.whole("no_quiet", plain):
            return Call(tool=standing.SET_QUIET_HOURS, arguments={})
        if found := patterns.whole("quiet", plain):
            try:
                hours = self._schedules.quiet_hours(found["start"], found["end"])
            except ValueError:
                return Impossible("impossible_time")
            return Call(tool=standing.SET_QUIET_HOURS, arguments=hours.model_dump(mode="json"))
        if not (
            found := patterns.whole("change", plain) or (patterns.whole("change_that", plain) if last_number else None)
        ):
            return None
        action = next(name for name, verbs in patterns.file["verbs"].items() if re.fullmatch(verbs, found["verb"]))
        spans = [found.span(name) for name in ("rest", "rest2") if found.groupdict().get(name)]
        named = [one for one in said.mentions.mentions if any(start <= one.start < end for start, end in spans)]
        # The rest has its names blanked out, and those go by their codes.
        words = patterns.compiled(patterns.file["idle_words"]).sub(" ", " ".join(plain[a:b] for a, b in spans))
        words = " ".join(re.findall(r"\w+", words))
        numbers = [int(self._numbers.value(one)) for one in re.findall(r"\d+|^\D+$", said_in(found, "numbers") or "")]
        numbers += [int(words)] if words.isdecimal() else []
        every = bool(said_in(found, "every") or (said_in(found, "plural") and not spans and not numbers))
        if last_number and not (numbers or every or words or named):
            numbers = [last_number]
        codes = [one.matches[0].code for one in named if len(one.matches) == 1]
        words = " ".join([words, *(said.text[one.start : one.end] for one in named if one.matches[1:])]).strip()
        pick = Pick.model_validate(
            {"action": action, "numbers": numbers, "every": every, "codes": codes, "words": words}
        )
        return Call(tool=standing.CHANGE_QUESTIONS, arguments=pick.model_dump(mode="json", exclude_defaults=True))

    def _keeping(self, text: str, whole: Said) -> Keeping | Once | Impossible | None:
        patterns, said, words = self._patterns, whole, []

        def take(found: re.Match[str]) -> None:
            nonlocal said
            words.append(said.text[slice(*found.span())].strip(" ,"))
            said = said.without(*found.span())

        by_mail = bool(patterns.within("by_mail", said.plain) or patterns.within("mail_words", said.plain))
        while found := patterns.within("mail_words", said.plain):
            take(found)
        if impossible := patterns.within("impossible_schedule", said.plain):
            left = said.without(*impossible.span()).plain
            is_asked = patterns.whole("reports", left) or patterns.whole("conditions", left)
            return Impossible("impossible_schedule") if is_asked else None
        if timed := patterns.within("schedules", said.plain):
            take(timed)
        name = None
        if to_group := patterns.within("groups", said.plain):
            name = said.text[slice(*to_group.span("group"))].lstrip("#")
            take(to_group)
        # "Every Monday at 8, low stock" needs no verb, and must not be taken to be about now.
        opens_timed = bool(timed and not timed.start() and self._schedules.has_clock(timed[0]))
        has_verb = opens_timed or bool(to_group and not said_in(to_group, "beside"))
        if not (frame := self._frame(said, timed, has_verb)):
            return None
        if not timed and said_in(frame, "once") and patterns.within("asks_once", said.plain):
            start = frame.start("rest" if frame["once"].startswith("if") else "once")
            return Once(said.only(start, frame.end("rest")))
        try:
            schedule = self._schedules.schedule(timed[0]) if timed else None
        except ValueError:
            return Impossible("impossible_schedule")
        start, end = group(frame, "rest") or (0, 0)
        words += filter(None, (part.strip(" ,") for part in (said.text[:start], said.text[end:])))
        question = self._as_things_are(said.only(start, end))
        event, rest = self._event(question) if not timed else (None, None)
        return Keeping(
            Frame(text=text, schedule=schedule, group=name, by_mail=by_mail, event=event),
            question,
            refers=bool(patterns.whole("refers", (rest or question).plain)),
            leans=bool(patterns.within("leans", question.plain)),
            is_of_each=bool(patterns.within("of_each", question.plain)),
            without_event=rest,
            words=words,
        )

    def _frame(self, said: Said, timed: re.Match[str] | None, has_verb: bool) -> re.Match[str] | None:
        is_sure = bool(timed and said_in(timed, "sure"))
        names = ["reports"] * bool(timed) + ["perhaps_reports"] * is_sure
        # "Send me this every day" and "每天把这个发给我" are no conditions, but "every day, tell me if" is a report.
        names = (
            ["conditions", "perhaps_conditions", *names] if not timed else ["perhaps_conditions", *names, "conditions"]
        )
        for name in names:
            found = self._patterns.whole(name, said.plain)
            if found and not self._is_a_name(said, found):
                return found
        return self._patterns.whole("bare", said.plain) if has_verb else None

    def _is_a_name(self, said: Said, found: re.Match[str]) -> bool:
        """A watch strap is no order to watch a strap."""
        start, end = group(found, "verb") or (0, 0)
        rest = said.only(*(group(found, "rest") or (0, 0)))
        is_in_a_name = start < end and any(one.start <= start and end <= one.end for one in said.mentions.guesses)
        is_plainly_a_verb = self._patterns.whole("refers", rest.plain) or any(
            not m.start for m in rest.mentions.mentions
        )
        return is_in_a_name and not is_plainly_a_verb

    def _as_things_are(self, said: Said) -> Said:
        for pattern, words in self._patterns.file["rewrites"].items():
            for found in reversed(list(self._patterns.compiled(pattern).finditer(said.plain))):
                said = said.replaced(*found.span(), words)
        return said.trimmed()

    def _event(self, question: Said) -> tuple[str | None, Said | None]:
        for name, pattern in self._patterns.file["events"].items():
            if found := self._patterns.compiled(pattern).search(question.plain):
                return name, question.without(*found.span())
        return None, None
