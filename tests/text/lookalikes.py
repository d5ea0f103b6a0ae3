"""For ids that share a code and the names of their params: the values that select each one."""

from collections import defaultdict

from rummykit.text.catalogue import code_of, entries


def where(**values):
    return lambda params: params.items() >= values.items()


def several_in(phase):
    return lambda params: len(params["to_act"]) > 1 and params["phase"] == phase


def paid(case):
    return where(case=case, direction="paid")


def received(case):
    return where(case=case, direction="received")


def of_kind(*kinds):
    return lambda params: params["kind"] in kinds


SELECTORS = {
    "event.cut": lambda p: p["wild_rank"] is not None,
    "event.cut.suit": where(wild_rank=None),
    "refusal.after-opening.add": where(kind="add"),
    "refusal.after-opening.meld": where(kind="meld"),
    "refusal.cannot-end.missing": where(from_pots=0),
    "refusal.cannot-end.missing-with-pot": lambda p: p["from_pots"] > 0,
    "refusal.pot-first.stated": where(become_stock=False),
    "refusal.pot-first.stated-or-stock": where(become_stock=True),
    "refusal.cannot-take-back": where(case="no-move"),
    "refusal.cannot-take-back.moved-since": where(case="moved-since"),
    "refusal.cannot-take-back.resigned": where(case="resigned"),
    "refusal.cannot-take-back.shown": where(case="shown"),
    "refusal.condition.discarding": where(on="discarding"),
    "refusal.condition.opening": where(on="opening"),
    "refusal.condition.taking": where(on="taking"),
    "refusal.must-play.added": where(is_new=True),
    "refusal.must-play.in-new-meld": where(is_new=False),
    "refusal.must-play.in-new-kind": where(is_new=True),
    "refusal.must-play.added-to-kind": where(is_new=False),
    "refusal.not-your-turn.rejoin": several_in("rejoin"),
    "refusal.too-few-naturals.half": where(case="half"),
    "refusal.too-many-wilds.custom-shape": lambda p: p["most"] > 0,
    "refusal.too-many-wilds.none": where(most=0),
    "score.gin.big": where(case="big"),
    "score.line.received": received("line"),
    "score.line.paid": paid("line"),
    "refusal.no-wrap": lambda p: p["ace"] not in ("low", "high"),
    "refusal.no-wrap.low": where(ace="low"),
    "refusal.no-wrap.high": where(ace="high"),
    "refusal.too-few-naturals": lambda p: p["case"] == "least" and p["count"] > 0,
    "refusal.too-few-naturals.none": where(case="least", count=0),
    "refusal.too-few-naturals.outnumbered": where(case="outnumbered"),
    "refusal.loose-cards": lambda p: p["most"] > 0,
    "refusal.loose-cards.none": where(most=0),
    "refusal.not-your-turn": lambda p: len(p["to_act"]) == 1,
    "refusal.not-your-turn.pass": several_in("pass"),
    "refusal.not-your-turn.claim": several_in("claim"),
    "refusal.card-not-used.pile": where(source="pile"),
    "refusal.card-not-used.centre": where(source="centre"),
    "refusal.must-discard.pot": where(goal="pot"),
    "refusal.must-discard.going-out": where(goal="out"),
    "refusal.cannot-finish.empty-hand": where(case="empty-hand"),
    "refusal.cannot-finish.last-card": where(case="last-card"),
    "refusal.cannot-finish.buried": where(case="buried"),
    "refusal.cannot-finish.last-take": where(case="last-take"),
    "refusal.opening-short.points": where(missing=[]),
    "refusal.opening-short.melds": where(owed=0),
    "refusal.opening-short.both": lambda p: p["owed"] and p["missing"],
    "score.gin": where(case="knock"),
    "score.gin.all-melded": where(case="all-melded"),
    "score.payment.winning-hand-received": received("winning-hand"),
    "score.payment.winning-hand-paid": paid("winning-hand"),
    "score.payment.stake-received": received("stake"),
    "score.payment.stake-paid": paid("stake"),
    "score.payment.raised-stake-received": received("stake"),
    "score.payment.raised-stake-paid": paid("stake"),
    "score.payment.deadwood-received": received("deadwood"),
    "score.payment.deadwood-paid": paid("deadwood"),
    "score.doubled.all-at-once-received": received("all-at-once"),
    "score.doubled.all-at-once-paid": paid("all-at-once"),
    "score.drop.received": received("drop"),
    "score.drop.paid": paid("drop"),
    "score.match-bonus": where(shutout=False),
    "score.match-bonus.shutout": where(shutout=True),
    "event.restocked.pile": where(source="pile"),
    "event.restocked.pot": where(source="pot"),
    "event.asked.go-out": where(to="go-out"),
    "event.asked.buy": where(to="buy"),
    "error.no-such-card": where(case="unknown"),
    "error.no-such-card.joined": where(case="joined"),
    "error.malformed-action": of_kind(
        "call", "rejoin", "draw", "decline", "allow", "drop", "claim", "resign", "take-back"
    ),
    "error.malformed-action.card": of_kind("pass", "discard"),
    "error.malformed-action.meld": of_kind("meld", "take meld"),
    "error.malformed-action.add": of_kind("add", "take add"),
    "error.malformed-action.take": of_kind("take"),
    "error.malformed-action.knock": of_kind("knock"),
    "error.malformed-action.force": of_kind("force"),
    "error.malformed-action.table": of_kind("table"),
    "error.no-move.seat": where(is_over=False),
    "error.no-move.seat-after-match": where(is_over=True),
    "error.no-move.spectator": where(is_over=False),
    "error.no-move.spectator-after-match": where(is_over=True),
}


def find_lookalikes():
    """Return, for each id that has any, all the ids with its code and the same names of params."""
    groups = defaultdict(list)
    # A CardError may have a refusal's id, so those two areas share their codes.
    for areas in (("refusal", "error"), ("score",), ("event",)):
        for area in areas:
            for id, entry in entries(area).items():
                groups[areas, code_of(id), frozenset(entry.params)].append(id)
    return {id: ids for ids in groups.values() if len(ids) > 1 for id in ids}


LOOKALIKES = find_lookalikes()
