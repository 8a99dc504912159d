import pytest

from mot.service.turns import Turns


def test_another_camera_may_run_while_a_network_does_and_the_turn_comes_back_after_a_fault():
    turns = Turns()
    with turns.lock:
        assert turns.out_of_turn(turns.lock.locked)() is False and turns.lock.locked()
        with pytest.raises(ZeroDivisionError):
            turns.out_of_turn(lambda: 1 / 0)()
        assert turns.lock.locked()
