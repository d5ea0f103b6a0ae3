"""The words on a screen that is played by tapping: its buttons, prompts and headings."""

from rummykit.text.entry import Page

ENGLISH: Page = {
    "scene.card-back": "A card, face down",
    "scene.progress": "{facts:commas,capital}",
    # The titles of games.
    "scene.game.paco-traditional": "Traditional Paco",
    "scene.game.conquian-mexican": "Mexican Conquian",
    "scene.game.buraco-open": "Open Buraco",
    "scene.game.buraco-open-dirty": "Open Dirty Buraco",
    "scene.game.buraco-closed": "Closed Buraco",
    "scene.game.buraco-closed-stbl": "Closed Buraco STBL",
    "scene.game.buraco-closed-dirty": "Closed Dirty Buraco",
    "scene.game.burraco-italian": "Italian Burraco",
    # The buttons that make moves. Keep them short: a phone shows several side by side.
    "scene.offer.pass": "Pass {cards}",
    "scene.offer.draw": "Draw",
    "scene.offer.take": "Take {cards}",
    "scene.offer.take-pile": "Take the pile",
    "scene.offer.take-part": "Take {count} cards",
    "scene.offer.take-and-lay": "Take and lay {melds:bars}",
    "scene.offer.take-and-add": "Take and add {cards}",
    "scene.offer.meld": "Meld {meld}",
    "scene.offer.add-cards": "Add {cards}",
    "scene.offer.add": "Add to make {meld}",
    "scene.offer.table": "Rearrange into {melds:bars}",
    "scene.offer.staged": "Play these steps",
    "scene.offer.discard": "Discard {cards}",
    "scene.offer.knock": "Knock",
    "scene.offer.knock-with": "Discard {cards} and knock",
    "scene.offer.decline": "Decline",
    "scene.offer.force": "Force it on {text}",  # The text is a player's name.
    "scene.offer.allow": "Let it go",
    "scene.offer.drop": "Drop",
    "scene.offer.claim": "Claim {cards}",
    "scene.offer.buy": "Buy {cards}",
    "scene.offer.call": "Call",
    "scene.offer.rejoin": "Rejoin",
    # What the player is asked. The text is players' names.
    "scene.prompt.waiting": "Waiting for {text:and}.",
    "scene.prompt.move": "Your move.",
    "scene.prompt.pass": "Choose a card to pass to the next player.",
    "scene.prompt.draw": "Your turn: draw a card.",
    "scene.prompt.draw-or-take": "Your turn: draw a card, or take from the pile.",
    "scene.prompt.draw-or-play": (
        "Your turn: draw a card, or select cards to play with {cards} from the pile."
    ),
    "scene.prompt.centre": "You can take {cards}: select any cards to lay with it.",
    "scene.prompt.centre-no-use": "You cannot use {cards}.",
    "scene.prompt.lay": "Select cards to meld or add, or one to discard.",
    "scene.prompt.discard": "Choose a card to discard.",
    "scene.prompt.knock": "Choose a card to discard. With the right one, you can knock.",
    "scene.prompt.claim": "Do you want {cards} from the pile?",
    "scene.prompt.rejoin": "You are out. Do you want to rejoin at {total}?",
    # A turn follows its player's name. It is a list of deeds, such as "terminal.deed.drew".
    "scene.deeds": "{deeds:commas}",
    "scene.deed.took-back": "took back a move",
    "scene.deed.resigned": "resigned",
    # Who is who, and the score. The text is players' names.
    "scene.seat": "Seat {seat}",
    "scene.side": "{text:and}",
    "scene.holding": "{count:# card|# cards}",
    "scene.bonus-cards": "bonus: {text:and}",
    "scene.had-pot": "pot taken",
    "scene.laid-off": "laid off",
    "scene.won": "{text:and} won the match.",
    "scene.tie": "The match is a tie between {text:and}.",
}
