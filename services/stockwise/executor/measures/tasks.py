"""Picking and putaway tasks."""

from collections.abc import Sequence
from datetime import timedelta

from sqlalchemy import case, tuple_

from stockwise.executor.measures.declarations import Dimension, Measure, column
from stockwise.executor.measures.formulas import Aggregate
from stockwise.executor.measures.places import zone
from stockwise.executor.measures.row import Row
from stockwise.executor.measures.row_kinds import TASKS
from stockwise.executor.warehouse.clock import Period
from stockwise.executor.warehouse.dialects import Sql, day_of, hour_of
from stockwise.executor.warehouse.names.lexicon import Entry
from stockwise_shared._internal.contracts.mentions import Kind

STUCK_HOURS = 4
OPEN = ("pending", "in_progress")


def is_open(task: Row) -> Sql:
    return task["status"].in_(OPEN)


def is_stuck(task: Row) -> Sql:
    return is_open(task) & (task["created_at"] < task.now - timedelta(hours=STUCK_HOURS))


def _is_done(task: Row) -> Sql:
    return task["status"] == "done"


def _is_timed(task: Row) -> Sql:
    return _is_done(task) & task["created_at"].is_not(None) & task["completed_at"].is_not(None)


def _seconds(task: Row) -> Sql:
    return task.clock.seconds(task["created_at"], task["completed_at"])


def _operator_and_hour(task: Row) -> list[Sql]:
    shown = task.clock.shown(task["completed_at"], task.warehouse, task.period if task.dated == "done" else Period())
    return [task["operator"], day_of(shown), hour_of(shown)]


def hours_taken(task: Row) -> Sql:
    return case((_is_timed(task), _seconds(task) / 3600))


def hours_open(task: Row) -> Sql:
    return case((is_open(task), task.clock.seconds_to_now(task["created_at"]) / 3600))


def _waits_in(task: Row, zones: Sequence[Entry]) -> Sql:
    # A putaway records only where it goes, and waits in receiving until then.
    receiving = [one.warehouse for one in zones if one.type == "receiving"]
    inside = tuple_(task.warehouse, zone.value(task)).in_([(one.warehouse, one.code) for one in zones])
    return inside | (task.is_of(["putaway"]) & task.warehouse.in_(receiving))


_DONE = Aggregate(TASKS, only=_is_done, dated="done")
_TIMED = _DONE.changed(only=_is_timed)
_PICKS = _DONE.changed(
    only=lambda task: _is_done(task) & task["operator"].is_not(None) & task["completed_at"].is_not(None),
    types=("picking",),
)
_PUT_AWAY = _TIMED.changed(types=("putaway",))
_OPEN = Aggregate(TASKS, only=is_open, dated="placed")

tasks = Measure("tasks", Aggregate(TASKS), "count", "Tasks of any status")
tasks_done = Measure("tasks_done", _DONE, "count", "Tasks that are done")
units_picked = Measure(
    "units_picked", _DONE.changed(of=column("done_qty"), types=("picking",)), "units", "`done_qty` of done picks"
)
units_put_away = Measure(
    "units_put_away", _DONE.changed(of=column("done_qty"), types=("putaway",)), "units", "`done_qty` of done putaways"
)
open_tasks = Measure("open_tasks", _OPEN, "count", "Pending or in progress")
stuck_tasks = Measure("stuck_tasks", _OPEN.changed(only=is_stuck), "count", f"Open for more than {STUCK_HOURS} hours")
units_left = Measure(
    "units_left",
    _OPEN.changed(of=lambda task: task["planned_qty"] - task["done_qty"]),
    "units",
    "`planned_qty` less `done_qty`, of open tasks",
)
task_time = Measure(
    "task_time",
    _TIMED.changed(of=_seconds) / (60 * _TIMED),
    "minutes",
    "The mean from `created_at` to `completed_at`, of done tasks. It includes waiting",
)
picks_per_active_hour = Measure(
    "picks_per_active_hour",
    _PICKS / _PICKS.changed(each=_operator_and_hour),
    "ratio",
    "Operators' done picks, over the clock hours in which each finished at least one",
)
dock_to_stock_time = Measure(
    "dock_to_stock_time",
    _PUT_AWAY.changed(of=_seconds) / (3600 * _PUT_AWAY),
    "hours",
    "The mean from a putaway's `created_at` to its `completed_at`, of done ones",
)

OPEN_BY_KIND = [
    Measure(name, _OPEN.changed(only=lambda task, name=name: is_open(task) & task.is_of([name])), "count")
    for name in TASKS.types
]
in_progress = Measure("in_progress", _OPEN.changed(only=lambda task: task["status"] == "in_progress"), "count")
unassigned = Measure("unassigned", _OPEN.changed(only=lambda task: is_open(task) & task["operator"].is_(None)), "count")
planned = Measure("planned", Aggregate(TASKS, column("planned_qty")), "units")
done = Measure("done", Aggregate(TASKS, column("done_qty")), "units")
age_hours = Measure("age_hours", Aggregate(TASKS, hours_open, how="max"), "hours")

task_kind = Dimension("task_kind", {TASKS: column("kind")}, "Putaway, or picking", choices={TASKS: TASKS.types})
task = Dimension("task", {TASKS: column("task_no")}, "The task", names=(Kind.TASK,), roles=TASKS.roles, many=True)
wave = Dimension("wave", {TASKS: column("wave_no")}, "The wave that a pick was released in")
waiting_zone = Dimension("waiting_zone", {}, names=(Kind.ZONE,), finds={TASKS: _waits_in})
