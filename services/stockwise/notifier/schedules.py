"""When a schedule is next due, and when quiet hours end, on the clocks of a warehouse."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from cronsim import CronSim

from stockwise_shared._internal.contracts.standing import LAST_DAY, QuietHours, Schedule


def next_run(schedule: Schedule, zone: str, after: datetime) -> datetime:
    """A time that a change of the clocks skips is due just after it, and one that it repeats is due once."""
    hour = f"*/{schedule.hours}" if schedule.hours else schedule.at.hour
    minute = 0 if schedule.hours else schedule.at.minute
    day = "L" if schedule.day == LAST_DAY else schedule.day or "*"
    weekdays = ",".join(str(day + 1) for day in schedule.weekdays) or "*"
    runs = CronSim(f"{minute} {hour} {day} * {weekdays}", after.astimezone(ZoneInfo(zone)))
    return next(run for run in (one.astimezone(UTC) for one in runs) if run > after)


def quiet_until(hours: QuietHours, zone: str, now: datetime) -> datetime | None:
    """None outside them."""
    local = now.astimezone(ZoneInfo(zone))
    since, before = local.time() >= hours.start, local.time() < hours.end
    if not ((since and before) if hours.start < hours.end else (since or before)):
        return None
    return datetime.combine(local.date() + timedelta(days=not before), hours.end, local.tzinfo).astimezone(UTC)
