"""Faults planted in resigning and taking back are found."""

import pytest

import rummykit as rk
from rummykit.play.game import moment_of
from rummykit.testing import ConformanceError, check_variant
from rummykit.testing.conformance.unlisted import UnlistedCheck
from rummykit.testing.policies import eager
from tests.testing.test_broken_engine import break_engine, unbound_blocks  # noqa: F401

GOING_ON = "play.turns.resigning._go_on_without"
SHOWING = "play.turns.moment.shows_something_hidden"


def seat_stays_in_the_round(real, round, draft):
    pass


def hand_is_thrown_away(real, round, draft):
    real(round, draft)
    draft.hands = tuple(() if at == draft.actor else hand for at, hand in enumerate(draft.hands))


def hand_is_shown(real, round, draft):
    real(round, draft)
    draft.known = draft.hands


def draw_may_be_taken_back(real, model, draft):
    return False


def top_of_the_stock_decides(real, model, draft):
    return real(model, draft) or draft.stock[-1] % 2 == 0


def take_back_is_going_back(real, game, seat):
    return game.at(-1)


def take_back_undoes_nothing(real, game, seat):
    return game


def anyone_may_take_back(real, game, seat):
    return real(game, moment_of(game).attempt.seat)


def journal_leaves_out_the_last_move(real, moment, since):
    return real(moment, since)[:-1] if since else real(moment, since)


def sample_forgets_who_resigned(real, view, seed):
    sample = real(view, seed)
    moment = moment_of(sample)
    moment.round = moment.round._replace(standing=moment.round.standing._replace(resigned=()))
    return sample


@pytest.mark.parametrize(
    ("broken", "target", "wrapper"),
    [
        ("resigning-is-final", GOING_ON, seat_stays_in_the_round),
        ("cards-conserved", GOING_ON, hand_is_thrown_away),
        ("view-hides-cards", GOING_ON, hand_is_shown),
        ("sample-fits-view", "View.sample", sample_forgets_who_resigned),
        ("take-back-is-fair", SHOWING, draw_may_be_taken_back),
        ("take-back-is-fair", SHOWING, top_of_the_stock_decides),
        ("take-back-is-fair", "Game.can_take_back", anyone_may_take_back),
        ("take-back-restores", "Game.take_back", take_back_is_going_back),
        ("take-back-restores", "Game.take_back", take_back_undoes_nothing),
        (
            "record-replays",
            "play.records.journal_writer.write_journal",
            journal_leaves_out_the_last_move,
        ),
    ],
)
def test_fault_breaks_its_property(monkeypatch, broken, target, wrapper):
    break_engine(monkeypatch, target, wrapper)
    check = UnlistedCheck(rk.Game.start(rk.get_variant("rummy"), 3, seed=1), 1)
    with pytest.raises(ConformanceError) as caught:
        check.interrupt(eager, 8, 4)
    assert caught.value.broken == broken, caught.value


def test_the_suite_has_a_seat_resign(monkeypatch):
    break_engine(monkeypatch, GOING_ON, hand_is_thrown_away)
    with pytest.raises(ConformanceError, match="cards-conserved"):
        check_variant(rk.get_variant("rummy"), rounds=1, players=3)
