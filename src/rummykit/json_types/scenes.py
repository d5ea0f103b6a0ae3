"""All that a screen shows."""

from typing import Literal

from typing_extensions import TypedDict


class SceneCard(TypedDict):
    """A card that lies face up."""

    card: str
    """Its text, such as "5H", by which it is drawn."""
    name: str
    """Its name in full, for a screen reader."""
    stands_for: str | None
    """For a wild in a meld, the card or rank whose place it takes, as players write it."""


class SceneHandCard(TypedDict):
    """A card in the player's hand."""

    card: str
    """Its text, such as "5H", by which it is drawn and selected."""
    name: str
    """Its name in full, for a screen reader."""
    is_next: bool
    """Whether it could join the selected cards in some move."""
    is_new: bool
    """Whether it has just come into the hand."""


class SceneMeld(TypedDict):
    """A meld, or some cards that are shown together."""

    caption: str
    """What it is, and what it scores."""
    cards: list[SceneCard]
    """Its cards in order."""
    has_bonus: bool
    """Whether it earns a bonus."""
    refusal: str | None
    """Why it does not take the selected cards, while cards may be added to it."""


class SceneTable(TypedDict):
    """One table's melds, or a hand that is shown."""

    caption: str
    """Whose they are."""
    notes: list[str]
    """The notes of the side whose table it is, if it is one side's."""
    is_own: bool
    """Whether they are the player's to add to, so that an offer's target numbers them."""
    melds: list[SceneMeld]
    """The melds, with any staged steps made."""


class SceneStack(TypedDict):
    """The stock, the pile, a pot, or other cards in the middle."""

    caption: str
    """What it is, and how large."""
    place: Literal["stock", "pile"] | None
    """The offers with this place belong to it."""
    size: int
    """How many cards it has."""
    cards: list[SceneCard]
    """Those that are face up, top card last. Empty if it is face down."""


class SceneSeat(TypedDict):
    """A player at the table."""

    name: str
    """What they are called."""
    side: int
    """Their side."""
    is_to_act: bool
    """Whether they are being asked for a move."""
    holding: str
    """How many cards they hold, in words."""
    last_turn: str
    """What they last did in this round, in words that do not name them. It may be empty."""


class SceneSide(TypedDict):
    """A side, and where it stands."""

    name: str
    """Its players' names."""
    total: int
    """Its points."""
    notes: list[str]
    """Whether it has had a pot, or has yet to open."""


class SceneOffer(TypedDict):
    """A button that makes a move, or stages the start of one."""

    label: str
    """What it says."""
    action: str
    """The move's text, with any steps that are staged."""
    is_whole: bool
    """True if it is to be played, and false if it is to be staged."""
    uses_selection: bool
    """Whether it plays the selected cards, or needs none."""
    target: int | None
    """The number of the meld that it adds to."""
    place: Literal["stock", "pile"] | None
    """The stack that a player would reach for to make it."""


class SceneLogEntry(TypedDict):
    """A turn, or something that was no seat's doing."""

    seat: int | None
    """Whose turn it was, if anyone's."""
    text: str
    """What they did, in words that do not name them. With no seat, a sentence."""


class SceneLine(TypedDict):
    """A line of a score."""

    text: str
    """What it is for."""
    points: int
    """What it gives or costs."""


class SceneScore(TypedDict):
    """A side's score in a round."""

    name: str
    """Its players' names."""
    lines: list[SceneLine]
    """What it scored for."""
    points: int
    """Their sum."""


class SceneSheet(TypedDict):
    """The score sheet of a round."""

    number: int
    """The round's number, from 0."""
    heading: str
    """How it ended."""
    scores: list[SceneScore]
    """By side."""
    hands: list[SceneTable]
    """The hands that were left, of those seats that had cards."""


class SceneDict(TypedDict):
    """All that a screen shows one seat, in one language. Every string is plain text."""

    title: str
    """What players call the game."""
    progress: str
    """Which round it is, and what ends the match."""
    seat: int | None
    """Whose screen it is. Null for a spectator."""
    seats: list[SceneSeat]
    """By seat."""
    sides: list[SceneSide]
    """By side."""
    stacks: list[SceneStack]
    """What lies in the middle."""
    tables: list[SceneTable]
    """The melds that lie face up, the player's own last."""
    hand: list[SceneHandCard]
    """The player's cards, sorted, less any that are staged."""
    prompt: str
    """What the player is asked, whom they wait for, or who won."""
    notes: list[str]
    """What else they have to know of this round, such as what it takes to open."""
    refusal: str | None
    """Why the selected cards make no move, while the player is to act."""
    offers: list[SceneOffer]
    """The moves of the selected cards, and then those that need no card."""
    log: list[SceneLogEntry]
    """What has happened lately, the latest last."""
    sheet: SceneSheet | None
    """The latest finished round."""
    is_over: bool
    """Whether the match has ended."""
