from contextlib import ExitStack

from stockwise.cli.local.ports import claim_port, free_port, is_free


def test_homes_that_start_together_pick_different_ports():
    usual = [free_port(), free_port()]
    with ExitStack() as first, ExitStack() as second:
        assert [claim_port(usual, first), claim_port(usual, second)] == usual
        assert all(map(is_free, usual))
    with ExitStack() as later:
        assert claim_port(usual, later) == usual[0]
