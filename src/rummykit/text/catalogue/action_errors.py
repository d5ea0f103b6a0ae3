"""Why an action cannot be read, or none can be chosen."""

from rummykit.text.entry import Entry, Page

ENGLISH: Page = {
    "error.no-such-action": "{text:quoted} is no action. Actions start with {kinds:or}.",
    "error.no-such-action.slip": "{text:quoted} is no action. Did you mean {meant:or}?",
    "error.malformed-action": Entry("Write this action as: {kind}.", ("text",)),
    "error.malformed-action.card": Entry("Write this action as: {kind} CARD.", ("text",)),
    "error.malformed-action.meld": Entry("Write this action as: {kind} CARDS.", ("text",)),
    "error.malformed-action.add": Entry("Write this action as: {kind} NUMBER CARDS.", ("text",)),
    "error.malformed-action.take": Entry(
        "Write this action as: {kind}, or {kind} MELD | MELD.", ("text",)
    ),
    "error.malformed-action.knock": Entry(
        "Write this action as: {kind} CARD, or {kind} CARD | MELD | MELD.", ("text",)
    ),
    "error.malformed-action.force": Entry("Write this action as: {kind} SEAT.", ("text",)),
    "error.not-a-step": Entry(
        "After a ';' comes 'meld' or 'add', and before it only those or a take.", ("text",)
    ),
    "error.action-too-long": Entry("An action's text is at most {most} characters.", ("text",)),
    "error.action-data": "An action's data has a missing or wrong value at {text:quoted}.",
    "error.action-data.no-object": "An action's data must be an object that has a 'kind'.",
    "error.action-data.unknown-key": (
        "An action's data cannot have {text:quoted}. A key there is {keys:or}."
    ),
    "error.no-such-move": "There is no move {text} in {moves} moves.",
    "error.no-move.seat": Entry("Seat {seat} has no move to make.", ("is_over",)),
    "error.no-move.seat-after-match": Entry(
        "Seat {seat} has no move to make: the match is over.", ("is_over",)
    ),
    "error.no-move.spectator": Entry("A spectator has no move to make.", ("is_over",)),
    "error.no-move.spectator-after-match": Entry(
        "A spectator has no move to make: the match is over.", ("is_over",)
    ),
    "error.malformed-action.table": Entry(
        "Write this action as: {kind} MELD | MELD, with every meld of the new table.", ("text",)
    ),
}
