"""Each property is seen to fail, on an engine that is broken for it."""

import pkgutil

import attrs
import pytest

import rummykit as rk
from rummykit.play.game import moment_of
from rummykit.play.turns.binding import model_for
from rummykit.testing import ConformanceError, check_variant
from tests.testing.variants import VARIANTS

FAULTS = []


@attrs.define
class Listed:
    """A view's list of moves, with something extra that comparing two views does not notice."""

    extra: object = None
    actions: tuple | None = None


def fault(broken, target, variant="rummy", seed=0):
    """Register a replacement for the target, which gets the real one as its first argument."""

    def register(wrapper):
        FAULTS.append(pytest.param(broken, target, wrapper, variant, seed, id=wrapper.__name__))
        return wrapper

    return register


@pytest.fixture(autouse=True)
def unbound_blocks():
    """A turn model keeps the methods that it was bound with, whether broken or sound."""
    model_for.cache_clear()
    yield
    model_for.cache_clear()


def break_engine(monkeypatch, target, wrapper):
    owner, _, name = target.rpartition(".")
    owner = pkgutil.resolve_name(f"rummykit.{owner}")
    real = getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *args, **kwargs: wrapper(real, *args, **kwargs))


@fault("cards-conserved", "play.hooks.handling.joined")
def gained_card_vanishes(real, hands, seat, cards):
    return real(hands, seat, cards[1:] if seat == 1 else cards)


@fault("cards-conserved", "definition.rounds.showdown.Showdown.hands")
def shown_hand_lacks_a_card(real, showdown, recorded):
    return tuple(attrs.evolve(h, deadwood=h.deadwood[1:]) for h in real(showdown, recorded))


@fault("always-a-move", "Game.legal_actions")
def moves_run_out(real, game, seat):
    return real(game, seat) if game.move_count < 9 else ()


@fault("listed-moves-play", "Game.legal_actions")
def illegal_move_is_listed(real, game, seat):
    return real(game, seat) and (*real(game, seat), rk.Action("allow"))


@fault("listed-moves-play", "Game.legal_actions")
def moves_are_listed_twice(real, game, seat):
    return real(game, seat) * 2


@fault("legal-moves-listed", "play.turns.model.TurnModel.legal_actions")
def take_is_never_listed(real, model, state, seat):
    return tuple(action for action in real(model, state, seat) if action.kind != "take")


@fault("move-reads-back", "Action.__str__")
def take_is_written_as_draw(real, action):
    return real(action).replace("take", "draw")


@fault("check-agrees-with-play", "Game.check")
def check_accepts_everything(real, game, seat, action):
    return real(game, seat, action) or rk.Verdict()


@fault("turns-are-kept", "play.turns.model.TurnModel.apply")
def anyone_may_move(real, model, state, attempt, shuffler):
    return real(model, state, attempt._replace(seat=state.seat), shuffler)


@fault("play-ends", "play.round.draft.Draft.end", seed=4)
def stalled_round_goes_on(real, draft, ending, went_out=None):
    if ending != "stalled":
        real(draft, ending, went_out)


@fault("play-ends", "play.round.standing.Standing.after", "conquian")
def match_never_ends(real, standing, *args):
    return real(standing, *args)._replace(winners=(), final_sheet=())


@fault("score-round-agrees", "play.blocks.pots.PotBlock.outcome", "buraco-closed")
def engine_charges_both_sides_for_no_pot(real, block, state):
    return {**real(block, state), "sides_without_pot": frozenset([0, 1])}


@fault("score-round-agrees", "definition.stated.scoring.check_hand_sizes")
def hand_that_was_played_is_refused(real, lying, close):
    raise lying.refusal("refusal.cannot-end.empty-hand", seat=0)


@fault("payments-balance", "definition.rounds.showdown.settle", "paco")
def one_side_does_not_pay(real, *args):
    return (rk.Score(), *real(*args)[1:])


@fault("scores-add-up", "play.round.standing.Standing.after")
def points_are_not_kept(real, standing, *args):
    return real(standing, *args)._replace(totals=standing.totals)


@fault("scores-add-up", "scoring.scorer.Scorer.bonuses_for", "canasta")
def bonus_is_not_paid(real, scorer, layout):
    return ()


@fault("pad-agrees", "ScorePad.add")
def pad_loses_a_round(real, pad, *args, **facts):
    return pad


@fault("pad-reads-back", "ScorePad.to_json", "conquian")
def last_entry_is_not_stored(real, pad):
    return real(pad.undo())


@fault("record-replays", "Game.from_json")
def last_move_is_lost(real, text, shapes):
    return real(text, shapes=shapes).at(-1)


@fault("export-reads-back", "testing.conformance.definition.export_variant")
def export_changes_a_number(real, variant, format):
    return real(variant.with_options(target=7), format=format)


@fault("meld-reads-back", "Variant.parse_meld", "rummikub")
def pins_are_ignored(real, variant, text):
    return variant.check_meld([word.partition("=")[0] for word in text.split()]).meld


@fault("meld-is-steady", "Variant.check_meld")
def order_matters(real, variant, cards):
    return real(variant, variant.parse_cards(cards)[:3])


@fault("solver-finds-melds", "Variant.arrange")
def solver_melds_nothing(real, variant, cards, **options):
    return attrs.evolve(real(variant, cards, **options), melds=(), deadwood=cards)


@fault("view-hides-cards", "play.game.seen_state")
def view_keeps_the_stock(real, model, state, seat):
    return real(model, state, seat)._replace(stock=state.stock)


@fault("view-hides-cards", "play.game.seen_state", "buraco-closed")
def view_shows_the_bottom_of_a_closed_pile(real, model, state, seat):
    return real(model, state._replace(pile=state.pile[:1] * len(state.pile)), seat)


@fault("view-hides-cards", "play.blocks.pots.face_down", "buraco-open")
def view_keeps_the_pots(real, cards):
    return cards


@fault("view-hides-cards", "play.blocks.memory.MemoryBlock.seen_by", "reshuffled", seed=1)
def view_keeps_what_others_drew_from_a_reshuffle(real, block, state, seat):
    return block.own(state)


@fault("view-hides-cards", "play.blocks.claims.ClaimBlock.seen_by", "buying")
def view_keeps_the_answers_to_a_claim(real, block, state, seat):
    return block.own(state)


@fault("view-hides-cards", "Game.view")
def pickled_view_keeps_the_seed(real, game, seat):
    return attrs.evolve(real(game, seat), listing=Listed(moment_of(game).setup.seed))


@fault("view-hides-cards", "play.hooks.handling.Handling.draw")
def drawn_card_becomes_known(real, hooks, draft, seat, count):
    real(hooks, draft, seat, count)
    draft.known = draft.hands


@fault("view-hides-cards", "Game.legal_actions")
def moves_depend_on_the_stock(real, game, seat):
    listed = real(game, seat)
    return listed[::-1] if moment_of(game).state.stock[-1] % 2 else listed


@fault("events-hide-cards", "play.round.draft.Draft.tell_take", "buraco-closed")
def closed_pile_is_shown_when_taken(real, draft, cards, seen):
    return real(draft, cards, cards)


@fault("events-hide-cards", "play.turns.model.TurnModel.apply", "buying")
def answer_to_a_claim_is_told(real, model, state, attempt, shuffler):
    draft = real(model, state, attempt, shuffler)
    if attempt.action.kind == "claim":
        draft.happenings[0] = draft.happenings[0]._replace(cards=state.pile[-1:])
    return draft


@fault("events-hide-cards", "play.game.events_since")
def spectator_gets_the_first_seats_events(real, game, seat, since):
    return real(game, 0 if seat is None else seat, since)


@fault("events-hide-cards", "play.blocks.passing.Happening", "paco")
def passed_card_is_public(real, id, seat=None, **fields):
    return real(id, seat, fields["secrets"].get(seat, ()), **fields)


@fault("events-hide-cards", "play.hooks.handling.Happening")
def drawn_card_is_in_the_params(real, id, seat, cards, params, secrets, blind_id):
    return real(id, seat, cards, {"card": secrets[seat]}, secrets, blind_id)


@fault("sample-fits-view", "View.sample")
def sample_is_a_new_game(real, view, seed):
    return rk.Game.start(view.rules, seed=seed)


@fault("sample-plays-on", "play.turns.sampling.Sampler._distance", "claiming", seed=1)
def sampled_knocker_has_any_hand(real, sampler, state):
    return 0, ()


@fault("sample-plays-on", "play.turns.sampling.Sampler.sample")
def sampler_gives_up(real, sampler, shuffler):
    raise rk.BudgetError("No deal was found.")


@fault("sample-fits-events", "play.blocks.memory.MemoryBlock._note_buried", "buraco-closed")
def taken_pile_is_forgotten(real, block, draft):
    pass


@fault("sample-fits-events", "play.blocks.memory.Memory.unseen_in", "buraco-closed")
def buried_cards_are_forgotten(real, memory, pile):
    return len(pile[:-1]) if len(pile) > 3 else real(memory, pile)


@fault("sample-fits-events", "play.blocks.memory.MemoryBlock._note_refill", "turned-over", seed=1)
def turned_over_pile_is_forgotten(real, block, draft):
    pass


@fault("sample-fits-events", "play.blocks.memory.MemoryBlock._note_refill", "reshuffled", seed=1)
def reshuffled_pile_is_forgotten(real, block, draft):
    pass


@fault("arrangement-is-legal", "Variant.arrange", "one-set-a-rank")
def solver_lays_a_second_set(real, variant, cards, **options):
    return real(variant.evolve(play=None), cards, **options)


@fault("arrangement-is-legal", "Variant.score_side", "canasta")
def arranged_table_cannot_be_scored(real, variant, melds, hands):
    return real(variant, [meld.cards[:2] for meld in melds], hands=hands)


@fault("completions-go-out", "Variant.completions", "gin-rummy")
def any_hand_may_knock(real, variant, cards, budget):
    return real(variant, cards, rk.Requirement(most_deadwood=99, most_loose=99), budget=budget)


@fault("completions-go-out", "solver.ways_out.LastTurn._can_lay", "one-meld-a-turn")
def completions_ignore_the_limit_on_melds(real, turn, hand):
    return True


@fault("messages-render", "definition.rounds.seated_rules.violation_of")
def refusal_has_a_stray_param(real, id, cards, /, **params):
    return real(id, cards, **params, stray=1)


@fault("messages-render", "play.round.draft.Draft.tell")
def event_lacks_its_params(real, draft, id, seat=None, cards=(), **params):
    real(draft, id, seat, cards)


@fault("messages-render", "play.round.standing.item_of", "conquian")
def score_line_is_plain_text(real, id, points, **params):
    return rk.ScoreItem(rk.ScoreCode.ROUNDS, points, "all the rounds")


@fault("view-lists-moves", "play.blocks.throw_back.ThrowBackBlock.seen_by")
def view_forgets_the_card_just_taken(real, block, state, seat):
    return real(block, state, seat)._replace(card=None)


@fault("view-lists-moves", "play.view.Listing.__reduce__")
def pickled_view_has_no_moves(real, listing):
    return Listed, (None, ())


@fault("lister-agrees-with-judge", "play.blocks.table_moves.TableMovesBlock._legal_steps")
def lister_leaves_out_additions(real, block, state, steps, held):
    return [action for action in real(block, state, steps, held) if action.kind != "add"]


@fault("lister-agrees-with-judge", "play.blocks.discard.DiscardBlock._list", "buraco-open")
def lister_adds_a_discard_that_is_not_held(real, block, state, seat):
    cards = block.rules.index.cards
    stranger = next(card for at, card in enumerate(cards) if at not in state.hands[seat])
    return [*real(block, state, seat), rk.Action("discard", [stranger])]


@fault("view-round-trip", "play.blocks.stalling.StallBlock.written")
def json_forgets_how_long_play_has_stalled(real, block, own):
    return real(block, 0)


@fault("view-hides-cards", "play.view_data.writing.without_memory", "buraco-closed")
def json_names_the_cards_under_a_closed_pile(real, model, seen):
    return seen


@fault("no-crash", "Game.view")
def view_raises(real, game, seat):
    raise KeyError(seat)


@pytest.mark.parametrize(("broken", "target", "wrapper", "name", "seed"), FAULTS)
def test_fault_breaks_its_property(monkeypatch, broken, target, wrapper, name, seed):
    variant = VARIANTS.get(name) or rk.get_variant(name)
    players = variant.play.players.allowed[0] if variant.play else None
    break_engine(monkeypatch, target, wrapper)
    with pytest.raises(ConformanceError) as caught:
        check_variant(variant, players=players, seed=seed)
    assert caught.value.broken == broken, caught.value


def test_failure_in_a_later_match_is_reproduced_directly(monkeypatch):
    def third_match_has_no_moves(real, game, seat):
        return () if game == doomed else real(game, seat)

    variant = rk.get_variant("conquian").with_options(rounds=1)
    doomed = rk.Game.start(variant, seed=12)
    break_engine(monkeypatch, "Game.legal_actions", third_match_has_no_moves)
    with pytest.raises(ConformanceError) as caught:
        check_variant(variant, seed=10)
    assert caught.value.reproduce == "check_variant(variant, rounds=3, players=2, seed=12)"
    with pytest.raises(ConformanceError) as again:
        check_variant(variant, rounds=3, players=2, seed=12)
    assert str(again.value) == str(caught.value)
    assert again.value.game == doomed
