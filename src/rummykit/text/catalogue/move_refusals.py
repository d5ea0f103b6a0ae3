"""Why a move is refused."""

from rummykit.text.entry import Entry, Page

ENGLISH: Page = {
    "refusal.game-over": "The match is over.",
    "refusal.out-of-match": "Seat {seat} is out of the match.",
    "refusal.cannot-take-back": Entry("Seat {seat} has no move to take back.", ("case",)),
    "refusal.cannot-take-back.moved-since": Entry(
        "Seat {seat} cannot take back a move once someone else has moved.", ("case",)
    ),
    "refusal.cannot-take-back.shown": Entry(
        "Seat {seat} cannot take back a move that showed something hidden.", ("case",)
    ),
    "refusal.cannot-take-back.resigned": Entry(
        "Seat {seat} cannot take back a resignation.", ("case",)
    ),
    "refusal.not-your-turn": Entry(
        "It is not seat {seat}'s turn: seat {to_act} is to act.", ("phase",)
    ),
    "refusal.not-your-turn.pass": Entry(
        "Seat {seat} has to wait for seats {to_act:and} to pass.", ("phase",)
    ),
    "refusal.not-your-turn.claim": Entry(
        "Seat {seat} has to wait for seats {to_act:and} to claim or decline.", ("phase",)
    ),
    "refusal.not-your-turn.rejoin": Entry(
        "Seat {seat} has to wait for seats {to_act:and} to rejoin or decline.", ("phase",)
    ),
    "refusal.not-in-this-game": "This game has no '{kind}' move.",
    "refusal.not-in-this-game.named-take": Entry(
        "A take names no cards in this game.", ("kind", "named")
    ),
    "refusal.not-in-this-game.counted-take": Entry(
        "You do not choose how many cards to take in this game: a take now brings {count}.",
        ("kind",),
    ),
    "refusal.not-in-this-game.bare-knock": Entry(
        "A knock in this game comes with a discard: name the card.", ("kind", "needs_card")
    ),
    "refusal.not-in-this-game.knock-discard": Entry(
        "A knock in this game has every card melded, and no discard.", ("kind", "cards")
    ),
    "refusal.not-now": "You cannot {kind} now: the move is to {due:or}.",
    "refusal.not-now.one-card": Entry("Choose just one card to {due:or}.", ("cards",)),
    "refusal.pass-first": "First pass a card to the next player.",
    "refusal.draw-first": "Draw first: a turn starts with a draw or a take.",
    "refusal.draw-first.with-take": (
        "A take comes with {count:# card|# cards} from the stock, so 'take' is a move by itself."
    ),
    "refusal.already-drawn": "You have already drawn this turn.",
    "refusal.already-drawn.extra-card": Entry(
        "You were dealt an extra card, so your first turn has no draw.", ("has_extra_card",)
    ),
    "refusal.not-in-hand": "You do not hold {cards:or}.",
    "refusal.not-in-hand.another": Entry("You do not hold another {cards:or}.", ("holds_twin",)),
    "refusal.stock-empty": "The stock is empty.",
    "refusal.stock-empty.decline": Entry(
        "The stock is empty: play to the table, or decline.", ("instead",)
    ),
    "refusal.not-now.decline": Entry(
        "You may decline only when the stock is empty, and it has {stock}: play, or draw.",
        ("kind", "due"),
    ),
    "refusal.pile-empty": "The pile is empty.",
    "refusal.pile-closed": (
        "The pile is closed: take it by playing its top card at once, with 'take meld' or "
        "'take add'."
    ),
    "refusal.pile-blocked": "The pile cannot be taken with {cards} on top.",
    "refusal.pile-blocked.small": (
        "The pile cannot be taken until it has {least} cards, and it has {count}."
    ),
    "refusal.pile-blocked.lone": "A hand of one card may not take a pile of one card.",
    "refusal.pile-blocked.unopened": Entry(
        "You cannot take from the pile until you have opened.", ("has_opened",)
    ),
    "refusal.pile-blocked.too-deep": (
        "You can take at most {most:# card|# cards} from the pile, not {count}."
    ),
    "refusal.pile-frozen": Entry(
        "The pile is frozen: to take it, play {cards} with {least:# natural|# naturals} of its "
        "rank from your hand.",
        ("count",),
    ),
    "refusal.must-play.top": Entry(
        "You may take {cards} only to play it at once, with 'take meld' or 'take add'.",
        ("source",),
    ),
    "refusal.must-play.unopened": Entry(
        "Until you have opened, you may take {cards} only to open with it, with 'take meld'.",
        ("has_opened",),
    ),
    "refusal.must-play.deepest": (
        "To take {count} cards you must play {cards} in the same move: join the steps with ';'."
    ),
    "refusal.must-play.added": Entry(
        "You may take {cards} only to add it to a meld, not for a new one.", ("is_new",)
    ),
    "refusal.must-play.in-new-meld": Entry(
        "You may take {cards} only for a new meld, not to add it to one.", ("is_new",)
    ),
    "refusal.must-play.in-new-kind": Entry(
        "The only new melds that you may take {cards} for are {kinds:plural,and}.", ("is_new",)
    ),
    "refusal.must-play.added-to-kind": Entry(
        "The only melds that you may take {cards} to add to are {kinds:plural,and}.", ("is_new",)
    ),
    "refusal.banned-discard": "You may not discard {cards} while you hold a card that you may.",
    "refusal.banned-discard.playable": Entry(
        "You may not discard {cards}, since you could add it to a meld.", ("playable",)
    ),
    "refusal.wild-on-pile": "{cards} is wild, and a discarded wild may not be taken.",
    "refusal.card-not-used.pile": Entry(
        "To take the pile, the cards must include {cards}.", ("source",)
    ),
    "refusal.card-not-used.centre": Entry(
        "Name your whole new table, with {cards} in it.", ("source",)
    ),
    "refusal.just-taken": "You took {cards} from the pile this turn, so you cannot discard it.",
    "refusal.cannot-finish.last-take": Entry(
        "The last discard may be taken only in order to knock.", ("case",)
    ),
    "refusal.too-early": "You cannot knock on your first turn.",
    "refusal.too-early.call": Entry("You cannot call on your first turn.", ("kind",)),
    "refusal.cannot-call": "You may call with a count of {most} or less, and yours is {count}.",
    "refusal.cannot-call.unopened": Entry(
        "You cannot call until you have opened on the table.", ("has_opened",)
    ),
    "refusal.already-out": "Seat {seat} has gone out: this is your last turn, to draw and discard.",
    "refusal.must-take.no-stock": (
        "With no stock left, you must take the pile, since {cards} can be added to meld {meld}."
    ),
    "refusal.table-card-missing": "Name your whole new table: this leaves out {cards}.",
    "refusal.must-take": "{cards} was forced on you: take it.",
    "refusal.cannot-force": Entry(
        "{cards} can be forced only on an opponent whose table it fits, not seat {target}.",
        ("seats",),
    ),
    "refusal.cannot-force.challenge": (
        "{cards} can be forced only on seat {seats}, who declined it."
    ),
    "refusal.cannot-claim": (
        "You may claim {cards} only to go out, and your hand cannot go out with it."
    ),
}
