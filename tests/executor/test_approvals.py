import asyncio
import random

import asyncpg
import pytest

from stockwise.loader.importing import load_tables
from stockwise_shared._internal.bus.requests import Refused
from stockwise_shared._internal.identity.signing import BadCredential
from stockwise_shared.messages import ApprovalDecision, Code, EventKind
from tests.executor.small_warehouse import NOW, TABLES, locks, query, waiting_for
from tests.fixtures.executor import person

LOCK = {"warehouse": "N", "sku": "TEA", "quantity": 15}
BEFORE, AFTER = [("N", "A-2", 10)], [("N", "A-2", 25)]


@pytest.fixture
async def executor(database, make_executor):
    await load_tables(database.url("loader"), TABLES)
    return make_executor(now=NOW)


async def propose(executor, **changes):
    preview = await executor.call("lockInventory", **{**LOCK, **changes})
    assert preview.code is Code.NEEDS_APPROVAL, preview.message
    return preview.approval_id


async def test_nothing_changes_until_a_person_approves_and_the_approver_is_audited(executor, database):
    approval = await propose(executor, question_id="q1")
    assert await locks(database) == BEFORE

    done = await executor.decide(approval, person(user="second", warehouses=["N"]))

    assert (done.code, await locks(database)) == (Code.OK, AFTER)
    event = executor.events[-1]
    assert (event.kind, event.user, event.question_id) == (EventKind.DECIDED, "second", "q1")


async def test_a_second_supervisor_sees_what_waits_in_their_scope_and_language(executor, make_executor, database):
    strict, second = make_executor(now=NOW, second_approver=True), person(user="second", warehouses=["N"])
    north, south, decided = [await propose(executor, warehouse=code) for code in "NSN"]
    await executor.decide(decided, decision="reject")
    await query(database, f"UPDATE app_approvals SET expires_at = now() WHERE id = '{await propose(executor)}'")

    [write] = (await strict.waiting(second, language="zh")).approvals

    assert (write.id, write.requester, write.may_approve, write.code) == (north, "supervisor", True, 202)
    assert "锁定 15" in write.message
    assert "A-2" in write.tables[0].rows[0]
    own = await strict.waiting()
    assert [(write.id, write.may_approve) for write in own.approvals] == [(north, False), (south, False)]
    assert (await strict.waiting(second, approval_id=south)).total == 0
    assert (await strict.waiting(person(owner="O2"))).total == 0
    with pytest.raises(Refused) as refused:
        await strict.waiting(person("operator"))
    assert refused.value.status == 403


async def test_a_waiting_write_that_the_rules_now_refuse_says_so(executor):
    first, _ = [await propose(executor, quantity=40) for _ in range(2)]
    await executor.decide(first)

    [write] = (await executor.waiting()).approvals

    assert (write.code, "only 20 available" in write.outcome) == (Code.CONFLICT, True)
    assert "lock 40" in write.message


async def test_the_first_decision_stands(executor, database):
    approval = await propose(executor)

    rejected = await executor.decide(approval, person(user="first"), "reject")

    assert await executor.decide(approval, person(user="second"), "reject") == rejected
    late = await executor.decide(approval, person(user="second"))
    assert (late.code, "Already rejected by first" in late.message) == (Code.CONFLICT, True)
    assert await locks(database) == BEFORE
    assert {(event.step, event.user) for event in executor.events if event.kind is EventKind.DECIDED} == {
        (f"decided.{approval}", "first")
    }


async def test_a_question_delivered_again_shares_its_approval_and_then_its_outcome(executor, database):
    approval = await propose(executor, question_id="q1")
    assert await propose(executor, question_id="q1") == approval
    assert await propose(executor, question_id="q2") != approval

    done = await executor.decide(approval)

    assert await executor.call("lockInventory", question_id="q1", **LOCK) == done
    assert await locks(database) == AFTER


async def test_rejecting_what_is_approved_says_who_approved_it(executor, database):
    approval = await propose(executor)
    await executor.decide(approval, person(user="ann"))

    late = await executor.decide(approval, person(user="bob"), "reject")

    assert (late.code, late.data["decided_by"], await locks(database)) == (Code.CONFLICT, "ann", AFTER)
    assert late.message.startswith("Already approved by ann.")


async def test_the_asker_sees_their_words_the_outcome_and_who_decided_in_their_language(executor, database):
    approved, rejected, lapsed = [await propose(executor, asked=["lock 15 tea", "North"]) for _ in range(3)]
    await executor.decide(approved, person(user="ann"))
    await executor.decide(rejected, person(user="bob"), "reject")
    await query(database, f"UPDATE app_approvals SET expires_at = now() WHERE id = '{lapsed}'")

    history = (await executor.waiting(state="closed", language="zh")).approvals

    assert [(card.id, card.state, card.decided_by) for card in history] == [
        (lapsed, "expired", None),
        (rejected, "rejected", "bob"),
        (approved, "approved", "ann"),
    ]
    assert history[2].asked == ["lock 15 tea", "North"]
    assert "申请锁定 15" in history[2].message and "已锁定 15" in history[2].outcome
    assert (await executor.waiting(person(warehouses=["S"]), state="closed")).total == 0
    assert [card.id for card in (await executor.waiting(state="closed", offset=2)).approvals] == [approved]


async def test_after_the_stock_has_changed_an_approval_locks_nothing_and_brings_a_new_card(executor, database):
    approval = await propose(executor, asked=["lock 15 tea"])
    await query(database, "UPDATE inventory SET quantity = 12 WHERE location_code = 'A-2' AND stock_type = 'good'")
    [stale] = (await executor.waiting()).approvals
    assert (stale.code, stale.tables[0].rows) == (Code.CONFLICT, [["A-2", "SOON", 15]])

    changed = await executor.decide(approval)

    assert (changed.code, await locks(database)) == (Code.CONFLICT, BEFORE)
    assert await executor.decide(approval) == changed
    [card] = (await executor.waiting()).approvals
    assert (card.id, card.asked) == (changed.approval_id, ["lock 15 tea"])
    assert card.tables[0].rows == [["A-2", "SOON", 2], ["A-1", "LATE", 13]]
    assert (await executor.decide(card.id)).code is Code.OK
    assert await locks(database) == [("N", "A-1", 13), ("N", "A-2", 12)]


async def test_twelve_approvals_at_once_write_once(executor, make_executor, database):
    approval, other = (await executor.call("lockInventory", batch="LATE")).approval_id, make_executor(now=NOW)

    deciding = (each.decide(approval, person(user=f"u{n}")) for n, each in enumerate((executor, other) * 6))
    results = await asyncio.gather(*deciding)

    assert all(result == results[0] for result in results) and results[0].code is Code.OK
    assert await locks(database) == [("N", "A-1", 40), ("N", "A-2", 10), ("N", "B-2", 9), ("S", "A-1", 100)]
    counts = "SELECT count(*), (SELECT count(*) FROM app_holds) FROM inventory_movements WHERE type = 'lock'"
    assert await query(database, counts) == [(3, 1)]


async def test_a_crash_midway_leaves_nothing_and_the_retry_writes_once(executor, database):
    approval = await propose(executor)
    blocker = await asyncpg.connect(database.url("postgres"))
    await blocker.execute("BEGIN; LOCK inventory_movements IN SHARE MODE")
    deciding = asyncio.create_task(executor.decide(approval))
    # The write has changed the stock row and waits to add its ledger row when its connection is cut.
    waiting = f"SELECT pg_terminate_backend(pid, 2000) {waiting_for('inventory_movements')}"
    while not await blocker.fetch(waiting):
        assert not deciding.done()
        await asyncio.sleep(0.01)
    assert await locks(database) == BEFORE
    await blocker.close()

    await deciding
    assert (await executor.decide(approval)).code is Code.OK
    assert await locks(database) == AFTER
    assert await query(database, "SELECT count(*) FROM inventory_movements WHERE type = 'lock'") == [(1,)]


async def test_rules_are_checked_again_as_the_write_runs(executor, database):
    first, second = await propose(executor, quantity=40), await propose(executor, quantity=40)
    await executor.decide(first)

    late = await executor.decide(second)

    assert (late.code, late.data["most"]) == (Code.CONFLICT, 20)
    assert await locks(database) == [("N", "A-1", 20), ("N", "A-2", 30)]


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(
    "approver",
    [
        person("operator"),
        person("customer", owner="O1"),
        person(warehouses=["S"]),
        person(warehouses=[]),
        person(owner="O2"),
    ],
)
async def test_only_a_supervisor_whose_scope_covers_it_decides(executor, database, approver, language):
    approval = await propose(executor)

    for decision in ("approve", "reject"):
        assert (await executor.decide(approval, approver, decision, language)).code is Code.FORBIDDEN
    assert await locks(database) == BEFORE
    assert (await executor.decide(approval)).data["decision"] == "approve"


async def test_a_setting_demands_a_second_person(executor, make_executor, database):
    strict = make_executor(now=NOW, second_approver=True)
    approval = await propose(strict)

    assert (await strict.decide(approval)).code is Code.FORBIDDEN
    assert (await strict.decide(approval, person(user="second"))).code is Code.OK


async def test_an_approval_expires_and_an_unknown_one_is_not_found(executor, database):
    approval = await propose(executor)
    assert await query(database, "SELECT (expires_at - created_at)::text FROM app_approvals") == [("00:15:00",)]
    await query(database, "UPDATE app_approvals SET expires_at = now()")

    expired = await executor.decide(approval)

    assert (expired.code, await locks(database)) == (Code.CONFLICT, BEFORE)
    assert "expired" in expired.message
    assert (await executor.decide("nothing")).code is Code.NOT_FOUND


async def test_only_an_approval_that_lapsed_undecided_long_ago_is_forgotten(executor, database):
    approved, rejected, lapsed, lately = [await propose(executor, question_id=f"q{n}") for n in range(4)]
    done = await executor.decide(approved)
    await executor.decide(rejected, decision="reject")
    days = f"CASE id WHEN '{lately}' THEN 29 ELSE 31 END"
    await query(database, f"UPDATE app_approvals SET expires_at = now() - {days} * interval '1 day'")

    fresh = await propose(executor)

    assert {id for (id,) in await query(database, "SELECT id FROM app_approvals")} == {
        approved,
        rejected,
        lately,
        fresh,
    }
    assert (await executor.decide(lapsed)).code is Code.NOT_FOUND
    assert await executor.call("lockInventory", question_id="q0", **LOCK) == done
    assert await locks(database) == AFTER


async def test_a_grant_cannot_approve(executor, keys, database):
    approval = await propose(executor, question_id="q1")
    grant = keys.grant(person("admin"), "q1")

    with pytest.raises(BadCredential):
        await executor.calls.decide(ApprovalDecision(token=grant, approval_id=approval, decision="approve"))
    assert await locks(database) == BEFORE


@pytest.mark.parametrize("seed", range(4))
async def test_under_concurrent_writes_stock_equals_its_ledger_and_locks_stay_in_bounds(
    executor, make_executor, database, seed
):
    dice, executors, locked = random.Random(seed), [executor, make_executor(now=NOW)], 10
    outcomes = set()
    for _ in range(4):
        wishes = [
            {"action": dice.choice(["lock", "lock", "release"]), "quantity": dice.randint(1, 35)}
            | dice.choice([{}, {"location": "A-1"}, {"location": "A-2"}])
            for _ in range(8)
        ]
        previews = [await executor.call("lockInventory", **{**LOCK, **wish}) for wish in wishes]
        waiting = [preview.approval_id for preview in previews if preview.approval_id]
        results = await asyncio.gather(*(dice.choice(executors).decide(approval) for approval in waiting))
        outcomes |= {result.code for result in results}
        for done in (result.data for result in results if result.code is Code.OK):
            locked += done["quantity"] if done["action"] == "lock" else -done["quantity"]

        assert await query(database, "SELECT * FROM inventory WHERE locked_qty NOT BETWEEN 0 AND quantity") == []
        assert sum(row[2] for row in await locks(database)) == locked
        assert {row[1]: row[2] for row in await locks(database)}["A-2"] >= 10
        key = "warehouse_code, location_code, sku_code, batch_no"
        assert await query(database, f"SELECT {key}, sum(quantity) FROM inventory GROUP BY {key} ORDER BY {key}") == (
            await query(
                database, f"SELECT {key}, sum(change_qty) FROM inventory_movements GROUP BY {key} ORDER BY {key}"
            )
        )
    assert outcomes == {Code.OK, Code.CONFLICT}


@pytest.mark.parametrize("seed", range(4))
async def test_approvals_at_once_never_open_two_counts_of_one_zone(executor, make_executor, database, seed):
    dice, executors = random.Random(seed), [executor, make_executor(now=NOW)]
    places = [("N", "A"), ("N", "B"), ("S", "A")]
    wishes = dice.sample(places * 3, k=9)
    waiting = [(await executor.call("createStocktakeTask", warehouse=w, zone=z)).approval_id for w, z in wishes]

    results = await asyncio.gather(*(dice.choice(executors).decide(approval) for approval in waiting))

    assert sorted(result.code for result in results) == [Code.OK] * 3 + [Code.CONFLICT] * 6
    counts = "SELECT warehouse_code, zone_code FROM stocktake_tasks GROUP BY 1, 2, stocktake_no ORDER BY 1, 2"
    assert await query(database, counts) == places
