"""The command table. Each command's module is imported only when it runs, so that all of them start quickly."""

import atexit
import gc
import os
import sys

from cyclopts import App
from pydantic import ValidationError
from pydantic_settings import SettingsError

from stockwise_shared._internal.errors import StockwiseError

_COMMANDS = {
    "demo": ("demo:demo", "Start everything on a generated warehouse, or answer one question about it."),
    "up": ("up:up", "Start NATS, PostgreSQL and the services on this machine."),
    "ask": ("ask:ask", "Ask the running stack."),
    "import": ("import_:import_", "Load a folder of tables, or one file."),
    "columns": ("columns:app", "List the columns of your own that imports kept, and choose who sees them."),
    "users": ("users:app", "Manage people's accounts."),
    "token": ("token:token", "Print a user's token."),
    "tokens": ("tokens:app", "List the tokens that programs hold, and revoke one."),
    "frontend": ("frontend:app", "Manage the logins of programs that ask over NATS."),
    "mapping": ("mapping:app", "Try a mapping against another system's database."),
    "model": ("model:app", "Try the language model that the settings name."),
    "sources": ("sources:app", "Manage the registry of data sources."),
    "destinations": ("destinations:app", "Name the mail addresses and chat groups that notifications may go to."),
    "eval": ("eval_:eval_", "Score a set of questions against the running stack."),
    "audit": ("audit:app", "Replay questions and report on them."),
    "approve": ("approve:approve", "List the writes that wait for approval, or carry one out."),
    "reject": ("approve:reject", "Turn down a write that waits for approval."),
    "backup": ("backup:backup", "Copy the running home into one file."),
    "restore": ("backup:restore", "Fill an empty home from a backup."),
    "run": ("run:run", "Run one service, against the servers that its settings name."),
    "migrate": ("migrate:migrate", "Prepare PostgreSQL and NATS servers of your own for this release."),
    "deploy": ("deploy:app", "Write the secrets and NATS configuration for a deployment."),
    "dead-letters": ("dead_letters:dead_letters", "List the messages that could not be processed."),
}


def collect_garbage_seldom() -> None:
    """A full collection walks every module and, in the executor, every name. That slows a start and stalls calls."""
    gc.set_threshold(30_000)
    atexit.register(gc.freeze)


def main() -> None:
    collect_garbage_seldom()
    # The bots' extras install it, and the NATS client would then load it in every process. A bot lets it back in.
    sys.modules.setdefault("aiohttp", None)  # type: ignore[arg-type]
    app = App(name="stockwise", help="Ask a warehouse questions in plain Chinese or English.")
    for name, (target, summary) in _COMMANDS.items():
        app.command(f"stockwise.cli.{target}", name=name, help=summary)
    try:
        app()
    except StockwiseError as error:
        sys.exit(f"stockwise: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        # A reader such as `head` has had enough. Python would try the pipe once more as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except SettingsError as error:
        sys.exit(f"stockwise: A setting that must be JSON is not: {error}.")
    except ValidationError as error:
        prefix = "STOCKWISE_" if error.title.endswith("Settings") else ""
        faults = ((".".join(map(str, fault["loc"])), fault["msg"]) for fault in error.errors())
        sys.exit("\n".join(f"stockwise: {prefix}{name.upper() if prefix else name}: {why}" for name, why in faults))
