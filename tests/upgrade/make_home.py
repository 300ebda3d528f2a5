"""Has an earlier release fill a home, and packs that home for the tests.

    uv run python -m tests.upgrade.make_home OLD_CHECKOUT/.venv/bin/stockwise tests/upgrade/fc83daa.tar.xz

PostgreSQL's folder is packed as a dump, since it is large and opens only in one major version. The keys and passwords
in the archive were made for it, and guard nothing.
"""

import json
import signal
import subprocess
import sys
import tarfile
import tempfile
from contextlib import suppress
from pathlib import Path

import httpx

from stockwise.cli.local import postgres_server, programs
from stockwise.cli.local.settings import CommandSettings
from tests.fixtures.polling import eventually
from tests.fixtures.postgres import scalar
from tests.fixtures.stack import Stack

SETTINGS = {"now": "2026-05-20T06:00:00Z", "audit_retention_days": 0, "tool_timeout_ms": 20_000}
_TEN_YEARS = 3650
_PEOPLE = {
    "ada": ["--role", "admin"],
    "sam": ["--role", "supervisor"],
    "li": ["--role", "operator", "--warehouse", "SH"],
    "acme": ["--role", "customer", "--owner", "ACME"],
}
_FILES = {
    "warehouses": "warehouse_code,name,timezone\nSH,上海仓,Asia/Shanghai\nLS,Leeds,Europe/London",
    "zones": "warehouse_code,zone_code,type,name\nSH,A,storage,A区\nLS,B,picking,Hall B",
    "locations": "warehouse_code,zone_code,location_code\nSH,A,A-01\nSH,A,A-02\nLS,B,B-01",
    "partners": "partner_code,name,type\nACME,Acme,owner\nBOLT,Bolton,owner\nC1,Corner Shop,customer",
    "products": "sku_code,name,owner_code\nTEA-1,绿茶,ACME\nJAM-2,Plum jam,ACME\nNUT-3,Wing nut,BOLT",
    "inventory": """warehouse_code,location_code,sku_code,batch_no,quantity,locked_qty,expires_on
SH,A-01,TEA-1,T01,120,0,2026-06-01
SH,A-02,TEA-1,T02,80.5,10,2027-01-01
SH,A-02,NUT-3,,900,0,
LS,B-01,JAM-2,J01,45,0,2026-05-01""",
    "outbound_orders": """order_no,warehouse_code,owner_code,customer_code,status,created_at,shipped_at
SO-1,SH,ACME,C1,shipped,2026-05-10 09:00,2026-05-11 15:00
SO-2,SH,ACME,C1,picking,2026-05-19 09:00,""",
    "outbound_order_lines": "order_no,line_no,sku_code,ordered_qty,shipped_qty\nSO-1,1,TEA-1,30,30\nSO-2,1,TEA-1,10,0",
    "stocktake_tasks": """stocktake_no,line_no,warehouse_code,location_code,sku_code,book_qty,counted_qty,status
ST-1,1,LS,B-01,JAM-2,46,45,completed""",
    "inventory_movements": """movement_id,type,warehouse_code,location_code,sku_code,change_qty,reference_no,occurred_at
1,receipt,SH,A-01,TEA-1,150,PO-1,2026-05-01 10:00
2,shipment,SH,A-01,TEA-1,-30,SO-1,2026-05-11 15:00
3,receipt,SH,A-02,NUT-3,900,PO-2,2026-05-20 08:00""",
}
# The file's path is stored whole, and this one holds wherever the archive is unpacked.
_SOURCES = """
- source_id: dock_bookings
  type: file
  description: Which carrier has booked each loading dock.
  connection: {path: /proc/self/cwd/docks.csv}
- source_id: carrier_parcels
  type: rest
  description: Where a parcel is now, by tracking number.
  parameters: {type: object, properties: {tracking_no: {type: string}}, required: [tracking_no]}
  connection: {url: "http://127.0.0.1:24499/parcels/{tracking_no}"}
  roles: [operator]
"""
_LOOKUPS = [
    ("sam", "queryInventory", {}),
    ("li", "queryInventory", {"sku": "TEA-1"}),
    ("acme", "queryInventory", {}),
    ("sam", "findExpiringBatches", {}),
    ("sam", "getOutboundOrderDetail", {"order_no": "SO-1"}),
    ("sam", "queryStockMovements", {"sku": "TEA-1", "date_from": "2026-05-01", "date_to": "2026-05-20"}),
    ("sam", "queryStocktakes", {}),
]


def use(stack, run):
    """Returns what the release gave its users."""
    (stack.folder / "export").mkdir()
    for table, text in _FILES.items():
        (stack.folder / "export" / f"{table}.csv").write_text(text)
    run("import", "export")
    (stack.folder / "sources.yaml").write_text(_SOURCES)
    run("sources", "add", "sources.yaml", "--no-probe")
    tokens = {user: run("token", "--user", user, *flags, "--days", _TEN_YEARS) for user, flags in _PEOPLE.items()}

    def write(decision, tool, **arguments):
        asked = stack.call(tool, arguments, tokens["sam"])
        assert asked["code"] == 202, asked
        path, body = f"/v1/approvals/{asked['approval_id']}", {"decision": decision}
        result = decision and stack.request("POST", path, token=tokens["ada"], json=body).json()
        return {"id": asked["approval_id"], "decision": decision, "result": result}

    approvals = [
        write("approve", "lockInventory", sku="TEA-1", warehouse="SH", quantity=130),
        write("approve", "lockInventory", sku="TEA-1", warehouse="SH", quantity=5, action="release"),
        write("approve", "createStocktakeTask", warehouse="SH", zone="A"),
        write("reject", "lockInventory", sku="NUT-3", warehouse="SH", quantity=1),
        write(None, "lockInventory", sku="NUT-3", warehouse="SH", quantity=7),
        write(None, "createStocktakeTask", warehouse="LS", zone="B"),
    ]
    answers = [stack.ask(text, tokens["li"]) for text in ("绿茶还有多少", "what is the weather like?")]
    mark = f"/v1/questions/{answers[1]['id']}/feedback"
    eventually(lambda: stack.request("POST", mark, token=tokens["li"], json={"comment": "No use"}).is_success)
    lookups = [(user, tool, given, stack.call(tool, given, tokens[user])) for user, tool, given in _LOOKUPS]
    assert all(result["code"] == 0 for *_, result in lookups), lookups
    frontend = run("frontend", "add", "handheld")
    return {"tokens": tokens, "approvals": approvals, "answers": answers, "lookups": lookups, "frontend": frontend}


def leave_messages_queued(stack, token):
    stack.process.send_signal(signal.SIGSTOP)
    stack.child("audit").kill()
    unaudited = stack.ask("How many NUT-3 are in stock?", token)
    stack.child("agent").kill()
    with suppress(httpx.ReadTimeout):
        stack.request("POST", "/v1/questions", token=token, json={"text": "How many TEA-1 are in stock?"}, timeout=3)
    return unaudited


def dump(stack, secrets):
    folder = programs.postgres_bin(CommandSettings(), postgres_server.written_by(stack.home.path / "postgres"))
    port, password = stack.home.state().postgres_port, secrets["postgres"]["postgres"]
    client = postgres_server.start_client([folder / "pg_dump", "--inserts"], port, password, stdout=subprocess.PIPE)
    lines = client.communicate()[0].decode().splitlines()
    assert client.returncode == 0
    return "\n".join(line for line in lines if not line.startswith(("\\", "SET transaction_timeout")))


def make(program, archive, folder):
    stack = Stack(folder, approval_ttl_s=_TEN_YEARS * 86_400, **SETTINGS)
    stack.program = program

    def run(*arguments):
        command = [program, *map(str, arguments)]
        return subprocess.check_output(command, env=stack.env, cwd=folder, text=True).strip()

    (folder / "docks.csv").write_text("dock,carrier\nD1,Swift\nD2,顺丰\n")
    stack.start()
    try:
        given = use(stack, run)
        # Read as a file: this release's own reader would add to it.
        secrets = json.loads((stack.home.path / "secrets.json").read_text())
        url = postgres_server.database_url(stack.home.state().postgres_port, "loader", secrets["postgres"]["loader"])
        eventually(lambda: scalar(url, "SELECT count(*) FROM ai_query_log WHERE tool = 'queryStocktakes'"))
        given["unaudited"] = leave_messages_queued(stack, given["tokens"]["li"])
        (folder / "database.sql").write_text(dump(stack, secrets))
    finally:
        stack.process.terminate()
        stack.process.send_signal(signal.SIGCONT)
        stack.stop()
    (folder / "given.json").write_text(json.dumps(given, ensure_ascii=False, indent=1))
    with tarfile.open(archive, "w:xz") as packed:
        for name in ("home/secrets.json", "home/state.json", "home/nats/jetstream", "database.sql", "given.json"):
            packed.add(folder / name, name)
        packed.add(folder / "docks.csv", "docks.csv")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        make(str(Path(sys.argv[1]).absolute()), sys.argv[2], Path(scratch))
