"""What a request to lock or release is taken to ask. Nothing is approved here."""

import pytest

OAT = {"action": "lock", "sku": "CF-1201", "warehouse": "HZ1"}
BATCH = {"action": "lock", "batch": "L2604-311"}
EXPIRED = [{"field": "days_to_expiry", "op": "below", "value": 0}]


@pytest.mark.parametrize(
    ("turns", "status", "arguments"),
    [
        ("Lock 2 dozen oat milk in Hangzhou", "needs_approval", OAT | {"quantity": 24}),
        ("Lock 2 cases of oat milk in Hangzhou", "clarify", OAT | {"quantity": 2, "unit": "cases"}),
        ("Lock 2 cases of oat milk in Hangzhou | 24", "needs_approval", OAT | {"quantity": 24}),
        ("Lock 1 pallet of oat milk in Hangzhou", "clarify", OAT | {"quantity": 1, "unit": "pallet"}),
        ("Lock a pallet of oat milk in Hangzhou", "clarify", OAT | {"quantity": 1, "unit": "pallet"}),
        ("杭州仓锁定燕麦奶2箱", "clarify", OAT | {"quantity": 2, "unit": "箱"}),
        ("杭州仓锁定燕麦奶2箱 | 24盒", "needs_approval", OAT | {"quantity": 24, "unit": "盒"}),
        ("Lock -5 oat milk in Hangzhou", "clarify", OAT | {"quantity": -5}),
        ("lock 0.5 of OD-3203 in Hangzhou", "denied", OAT | {"sku": "OD-3203", "quantity": 0.5}),
        ("lock oat milk in Hangzhou", "clarify", OAT),
        ("lock oat milk in Hangzhou | All of it", "needs_approval", OAT | {"all": True}),
        ("Supplier recall: quarantine batch L2604-311", "needs_approval", BATCH | {"reason": "Supplier recall"}),
        ("供应商召回，把批次L2604-311锁了", "needs_approval", BATCH | {"reason": "供应商召回"}),
        (
            "trace batch L2604-311 | lock what's left because 2 cartons of CF-1101 leaked on it",
            "needs_approval",
            BATCH | {"all": True, "reason": "2 cartons of CF-1101 leaked on it"},
        ),
        (
            "trace oat milk from April 1 to April 30 | 剩下的全部锁定，原因：异味",
            "needs_approval",
            {"action": "lock", "sku": "CF-1201", "all": True, "reason": "异味"}
            | {"received_from": "2026-04-01", "received_to": "2026-04-30"},
        ),
        ("哪些批次过期了 | 都锁起来", "needs_approval", {"action": "lock", "all": True, "where": EXPIRED}),
        (
            "what is in H1-05-6 in Hangzhou? | lock all of it",
            "needs_approval",
            {"action": "lock", "all": True, "location": "H1-05-6", "warehouse": "HZ1"},
        ),
        ("Release 5 of HOLD-0A1B2C3D", "not_found", {"action": "release", "hold": "HOLD-0A1B2C3D", "quantity": 5}),
        ("解锁 HOLD-0A1B2C3D 的 5 件", "not_found", {"action": "release", "hold": "HOLD-0A1B2C3D", "quantity": 5}),
        ("解锁 HOLD-0A1B2C3D", "not_found", {"action": "release", "hold": "HOLD-0A1B2C3D"}),
    ],
)
async def test_a_request_is_taken_with_its_unit_sign_and_reason(chat, turns, status, arguments):
    said = await chat.say(*turns.split(" | "))

    assert (said.status, [call.arguments for call in said.calls]) == (status, [arguments]), said.text


@pytest.mark.parametrize(
    "text", ["is it on hold?", "don't lock it", "lock some of it", "lock it until Friday", "所有冻结库存", "都锁了吗"]
)
async def test_what_is_no_order_to_lock_it_all_asks_for_no_lock(chat, text):
    said = await chat.say("trace batch L2604-311", text)

    assert "lockInventory" not in [call.tool for call in said.calls]
