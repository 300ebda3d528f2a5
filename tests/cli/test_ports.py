import subprocess
import sys

from stockwise.cli.local.ports import free_port, is_free


def picked_by_another_process(preferred):
    script = f"from stockwise.cli.local.ports import free_port; print(free_port({preferred}))"
    return int(subprocess.check_output([sys.executable, "-c", script]))


def test_a_port_that_nothing_listens_on_yet_is_not_picked_again():
    port = free_port()
    assert is_free(port)
    assert free_port([port]) != port
    assert picked_by_another_process([port]) != port


def test_a_port_can_be_picked_again_once_its_process_has_ended():
    port = picked_by_another_process([])
    assert free_port([port]) == port
