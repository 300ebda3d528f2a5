import signal
import subprocess

import pytest

from stockwise.cli.local.child import Child
from stockwise.cli.local.supervisor import Supervisor


def test_a_stop_signal_in_the_middle_of_a_start_leaves_no_process_behind(monkeypatch):
    supervisor, started = Supervisor(lambda _: None), []

    class Interrupted(subprocess.Popen):
        def __init__(self, *arguments, **options):
            super().__init__(*arguments, **options)
            started.append(self)
            if len(started) == 1:
                supervisor._interrupt(signal.SIGTERM, None)

    monkeypatch.setattr(subprocess, "Popen", Interrupted)
    with pytest.raises(KeyboardInterrupt):
        supervisor.start(Child("sleeper", ["sleep", "60"]), 0)
    supervisor.stop()
    assert all(process.poll() is not None for process in started)
