"""Plays gin rounds move for move here and in OpenSpiel, and compares the scores."""

import random
from collections import Counter

import pyspiel
from more_itertools import chunked

import rummykit as rk
from benchmarks.report import Row

GIN = rk.get_variant("gin-rummy").with_options(
    rounds=1,
    tie_undercuts=False,
    throw_back=True,
    throw_backs_draw=True,
    last_take=True,
    win_bonus=0,
    shutout_bonus=0,
    round_bonus=0,
)
TAKE, DRAW, PASS, KNOCK, FIRST_MELD = 52, 53, 54, 55, 56
RUNS_ONLY = GIN.evolve(melds=rk.MeldRules(shapes=[rk.Run()]))
UTILS = pyspiel.gin_rummy.GinRummyUtils(13, 4, 10)


def number(card):
    return "SCDH".index(card.suit.letter) * 13 + GIN.deck.ranks.index(card.rank)


def choose(game, seat, chance, care):
    """Play well with this probability, so that rounds reach every kind of ending."""
    actions = game.legal_actions(seat)
    knocks = [action for action in actions if action.kind == "knock"]
    if chance.random() > care:
        return chance.choice(actions)
    if knocks and (chance.random() < 0.3 or len(knocks) == len(actions)):
        return chance.choice(knocks)
    view = game.view(seat)
    if view.phase == "play":
        return rk.Action("discard", (GIN.best_discard(view.hand),))
    is_useful = view.pile and GIN.deadwood([*view.hand, view.pile[-1]]) < GIN.deadwood(view.hand)
    wanted = [action for action in actions if (action.kind == "take") == bool(is_useful)]
    return (wanted or actions)[0]


def apply(state, action):
    if action not in state.legal_actions():
        raise LookupError(f"OpenSpiel refuses {state.action_to_string(action)}")
    state.apply_action(action)


def lay_melds(state, melds):
    """OpenSpiel has no meld of more than five cards, so longer runs go down in pieces."""
    for meld in melds:
        pieces = list(chunked(map(number, meld), 3))
        if len(pieces[-1]) < 3:
            pieces[-2:] = [pieces[-2] + pieces[-1]]
        for piece in pieces:
            apply(state, FIRST_MELD + UTILS.meld_to_int(piece))
    apply(state, PASS)


def show_hands(state, result):
    knocker, defender = result.hands[result.went_out], result.hands[1 - result.went_out]
    lay_melds(state, knocker.melds)
    # OpenSpiel takes two lay-offs at each end of a run, since three are a run of one's own.
    rest = RUNS_ONLY.arrange(defender.laid_off, goal="cards")
    if knocker.deadwood:
        left = set(map(number, rest.deadwood))
        while left:
            card = min(left & set(state.legal_actions()) or left)
            apply(state, card)
            left.remove(card)
        apply(state, PASS)
    lay_melds(state, defender.melds + rest.melds)


def compare_round(seed):
    """Return how the round ended if both agree, or else what differs."""
    chance, game = random.Random(seed), rk.Game.start(GIN, seed=seed)
    state = pyspiel.load_game("gin_rummy").new_initial_state()
    for card in (*game.view(0).hand, *game.view(1).hand, game.view().upcard):
        state.apply_action(number(card))
    care = chance.choice([0.3, 0.6, 0.9, 1])
    try:
        while not game.is_over:
            seat, phase = game.to_act[0], game.view().phase
            action = choose(game, seat, chance, care)
            game = game.play(seat, action)
            if action.kind == "knock" and phase == "play":
                apply(state, KNOCK)
            if action.cards:
                apply(state, number(action.cards[0]))
            else:
                take = KNOCK if phase == "last-take" else TAKE
                apply(state, {"take": take, "draw": DRAW, "decline": PASS}[action.kind])
            if action.kind == "draw":
                apply(state, number(game.events(seat)[-1].cards[0]))
        result = game.results[0]
        if result.went_out is not None:
            show_hands(state, result)
    except LookupError as difference:
        return f"differs: {difference}"
    is_same = state.is_terminal() and state.returns()[0] == result.points[0] - result.points[1]
    return result.ending.value if is_same else "differs: the score"


def run():
    endings = Counter(map(compare_round, range(1_000)))
    same = sum(count for ending, count in endings.items() if not ending.startswith("differs"))
    yield Row("gin rounds scored as OpenSpiel does", f"{same} of 1000", "all", same == 1_000)
    for ending, count in endings.most_common():
        yield Row(f"  {ending}", str(count))
