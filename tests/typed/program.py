"""A user's program, which `make lint` checks under mypy --strict. It needs no assert."""

from typing import assert_type

import rummykit as rk


def say_meld(variant: rk.Variant, cards: str) -> str:
    verdict = variant.check_meld(cards)
    if verdict:
        return " ".join(map(str, verdict.meld.cards))
    return verdict.violation.code.value


def say_addition(variant: rk.Variant, meld: rk.Meld, cards: str) -> str:
    verdict = variant.check_addition(meld, cards)
    if not verdict:
        return verdict.violation.message
    return verdict.meld.kind


def say_others(game: rk.Game) -> list[str]:
    verdicts = (
        game.check(0, "draw"),
        game.check(0, {"kind": "draw"}),
        game.variant.check_declaration("5H 6H 7H"),
        game.variant.check_table("", "5H 6H 7H", hand="5H 6H 7H"),
    )
    return [verdict.violation.message for verdict in verdicts if not verdict]


def claims_no_more_than_is_true(game: rk.Game, seat: int | None, verdict: rk.Verdict) -> None:
    if move := game.check(0, "draw"):
        assert_type(move.meld, rk.Meld | None)
    assert_type(verdict.violation, rk.Violation | None)
    assert_type(game.view().seat, int | None)
    assert_type(game.view(seat).side, int | None)


def own_total(game: rk.Game) -> int:
    view = game.view(0)
    return view.totals[view.side] + view.hand_sizes[view.seat]


class SeatBot:
    def choose(self, view: rk.SeatView) -> rk.Action:
        return view.legal_actions()[view.seat]


class AnyViewBot:
    def choose(self, view: rk.View) -> str:
        return "draw"


def remote_move(data: object, variant: rk.Variant) -> rk.Action:
    return SeatBot().choose(rk.SeatView.from_dict(data, variant))


def bots_move_as_data(view: rk.View) -> str:
    bot = rk.get_bot("expert")
    text = bot.choose(view).to_dict()["text"]
    bot = AnyViewBot()
    return text


def wider_annotations_still_do(game: rk.Game) -> rk.Action | str:
    verdict: rk.Verdict = game.variant.check_meld("5H 6H 7H")
    verdict = game.check(0, "draw")
    if meld := verdict.meld:
        return str(meld)
    bots: list[rk.Bot] = [SeatBot(), AnyViewBot(), rk.get_bot("greedy")]
    view: rk.View = rk.View.from_dict(game.view(0).to_dict(), game.variant)
    return bots[0].choose(view)


def reads_a_field_without_testing_the_verdict(variant: rk.Variant) -> str:
    verdict = variant.check_meld("5H 6H 7H")
    if violation := verdict.violation:
        return violation.message
    return meld.kind if (meld := verdict.meld) else ""
