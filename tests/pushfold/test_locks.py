import numpy as np
import pytest

from icmkit import pushfold
from icmkit.pushfold import overcall_solver

SOLVE = "/push-fold/solve"


def test_the_best_reply_to_pushing_any_two():
    small, big = pushfold.solve(stacks=[10, 10], locks=[{"seat": 0, "range": "random"}]).seats

    assert small.push.share == 1
    assert big.calls[0].share == pytest.approx(878 / 1326)


@pytest.mark.parametrize("overcalls", [False, True])
def test_a_lock_is_kept_exactly_and_the_others_exploit_it(overcalls):
    spot = {"stacks": [10, 10, 10], "overcalls": overcalls}
    locks = [{"seat": seat, "against": 0, "range": "AA,KK:0.01,QQ:0.5"} for seat in (1, 2)]

    solved = pushfold.solve(**spot, locks=locks)

    assert [seat.calls[0].range for seat in solved.seats[1:]] == ["AA,KK:0.01,QQ:0.5"] * 2
    assert solved.seats[0].push.share == 1
    assert solved.seats[0].value > pushfold.solve(**spot).seats[0].value + 0.5
    assert solved.converged


def test_with_no_overcalls_and_equal_stacks_both_games_agree(monkeypatch):
    # The default game infers nothing from folds.
    monkeypatch.setattr(overcall_solver, "weigh_classes", lambda _, each: np.ones(each.shape))
    lock = {"seat": 2, "against": 0, "caller": 1, "range": ""}

    locked = pushfold.solve(stacks=[10, 10, 10], overcalls=True, locks=[lock]).seats
    first_call = pushfold.solve(stacks=[10, 10, 10], locks=[]).seats

    assert [seat.value for seat in locked] == pytest.approx(
        [seat.value for seat in first_call], abs=1e-3
    )
    assert locked[2].overcalls[0].hands["AA"].gain > 5


def test_a_lock_on_single_suits_is_averaged_with_a_note():
    solved = pushfold.solve(stacks=[10, 10], locks=[{"seat": 0, "range": "AhKh"}])

    assert solved.seats[0].push.range == "AKs:0.25"
    assert [(each.code, each.pointer) for each in solved.notes] == [
        ("suits_averaged", "#/locks/0/range")
    ]


@pytest.mark.parametrize(
    ("stacks", "overcalls", "lock", "field"),
    [
        ([9, 9, 9], True, {"seat": 3}, "seat"),
        ([9, 9, 9], True, {"seat": 2}, "seat"),
        ([9, 9, 9], True, {"seat": 0, "against": 2}, "against"),
        ([9, 9, 9], True, {"seat": 2, "against": 0, "caller": 2}, "caller"),
        ([9, 9, 9], True, {"seat": 2, "caller": 1}, "caller"),
        ([9, 9, 9], False, {"seat": 2, "against": 0, "caller": 1}, "caller"),
        ([9, 9, 1], True, {"seat": 2, "against": 0}, "seat"),
        ([9, 0.5, 9], True, {"seat": 2, "against": 1}, "against"),
        ([0.8, 9], True, {"seat": 1, "against": 0}, "seat"),
        ([9, 0.4], False, {"seat": 0}, "seat"),
    ],
)
def test_a_lock_on_a_decision_that_never_comes_is_refused(api, stacks, overcalls, lock, field):
    body = {"stacks": stacks, "overcalls": overcalls, "locks": [lock | {"range": "AA"}]}

    assert api.faults(SOLVE, body) == [(f"#/locks/0/{field}", "no_such_decision")]


def test_a_decision_is_locked_once(api):
    body = {"stacks": [9, 9], "locks": [{"seat": 0, "range": "AA"}, {"seat": 0, "range": "KK"}]}

    assert api.faults(SOLVE, body) == [("#/locks/1", "conflicting_fields")]


def test_a_wide_call_that_never_comes_gets_no_note():
    solved = pushfold.solve(stacks=[10, 10, 10], locks=[{"seat": 0, "range": ""}])

    assert solved.notes == []


def test_with_overcalls_the_last_seat_cannot_be_locked_to_fold_for_free(api):
    lock = {"seat": 2, "against": 1, "range": "0%"}

    faults = api.faults(
        "/push-fold/solve", {"stacks": [10, 0.8, 10], "overcalls": True, "locks": [lock]}
    )

    assert faults == [("#/locks/0/seat", "no_such_decision")]


def test_a_narrow_lock_gets_a_note_with_overcalls():
    locks = [{"seat": 0, "range": "AA"}, {"seat": 1, "against": 0, "range": "AA"}]

    solved = pushfold.solve(stacks=[10, 10, 10], overcalls=True, locks=locks)

    assert [each.code for each in solved.notes] == ["narrow_lock"] * 2
