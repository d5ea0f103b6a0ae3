"""The numbered choices, and how a move is spelt in them."""

from collections.abc import Iterable, Sequence

from rummykit.arguments import whole_number
from rummykit.cards import Card, key_of
from rummykit.errors import ActionError
from rummykit.play import Action, ActionKind, View
from rummykit.play.actions import Group
from rummykit.rl.extent import Extent
from rummykit.text.wording import listed, quoted

VERBS = (
    *("draw", "take", "discard", "meld", "add", "take meld", "take add", "table", "knock"),
    *("pass", "decline", "force", "allow", "claim", "drop", "call", "rejoin"),
)
"""Written out, so that a new kind of action moves no number."""

END, NEXT_MELD, FIFTY_MORE = range(len(VERBS), len(VERBS) + 3)
_FIFTY = 50
_MOST_KEPT = 2_048


class Choices:
    """A move is spelt in the order of its text, and then `END`. So no spelling begins another."""

    def __init__(self, extent: Extent) -> None:
        self._players = extent.players
        self._kept: dict[int, tuple[list[int], Action]] = {}
        """By identity, as the engine lists the same objects again and to hash one is slow."""
        self.names = [*VERBS, "end", "|", f"+{_FIFTY}"]
        self._verbs = {verb: choice for choice, verb in enumerate(VERBS)}
        cards = self._numbered(extent.card_names)
        self._cards = dict(zip(map(key_of, extent.cards), cards, strict=True))
        ranks = self._numbered([f"as {rank}" for rank in extent.ranks])
        self._ranks = dict(zip(extent.ranks, ranks, strict=True))
        suits = self._numbered([f"of {suit}" for suit in extent.suits])
        self._suits = dict(zip(extent.suits, suits, strict=True))
        self._seats = self._numbered([f"seat +{ahead}" for ahead in range(1, extent.players)])
        melds, depths = min(extent.most_melds, _FIFTY), min(extent.deepest_take, _FIFTY)
        self._melds = self._numbered([f"meld {number}" for number in range(melds)])
        self._depths = self._numbered([f"depth {depth}" for depth in range(1, depths + 1)])

    def _numbered(self, names: Iterable[str]) -> range:
        first = len(self.names)
        self.names += names
        return range(first, len(self.names))

    def spell(self, moves: Iterable[Action], seat: int) -> list[tuple[list[int], Action]]:
        """Return each of a seat's moves after all of its choices, forced or not."""
        kept = self._kept
        return [kept.get(id(move)) or self._spelt(move, seat) for move in moves]

    def _spelt(self, action: Action, seat: int) -> tuple[list[int], Action]:
        choices = []
        for step in (action, *action.then):
            choices.append(self._verbs[step.kind])
            if step.target is not None:
                choices += self._target(step.kind, step.target, seat)
            if step.cards:
                self._add_cards(choices, step.cards)
            for meld in step.melds:
                choices.append(NEXT_MELD)
                self._add_cards(choices, meld)
        choices.append(END)
        if len(self._kept) >= _MOST_KEPT:
            self._kept.clear()
        if action.kind is not ActionKind.FORCE:  # Its spelling depends on who makes it.
            self._kept[id(action)] = (choices, action)
        return choices, action

    def _target(self, kind: ActionKind, target: int, seat: int) -> list[int]:
        if kind is ActionKind.FORCE:
            return [self._seats[(target - seat) % self._players - 1]]
        if kind is ActionKind.TAKE:
            return _in_fifties(self._depths, target - 1)
        return _in_fifties(self._melds, target)

    def _add_cards(self, choices: list[int], cards: Group) -> None:
        for card in cards:
            if isinstance(card, Card):
                choices.append(self._cards[key_of(card)])
            else:
                choices += (self._cards[key_of(card.card)], *self._face(card.stands_for))

    def _face(self, face: Card | str) -> list[int]:
        if isinstance(face, str):
            return [self._ranks[face]]
        assert face.suit
        return [self._ranks[face.rank], self._suits[face.suit.name]]


def _in_fifties(choices: Sequence[int], place: int) -> list[int]:
    fifties, rest = divmod(place, _FIFTY)
    return [FIFTY_MORE] * fifties + [choices[rest]]


class Spelling:
    """One seat's move, as far as it has been spelt. It stops only where there is a choice."""

    def __init__(self, choices: Choices, view: View) -> None:
        assert view.seat is not None
        self.view, self.seat, self._names = view, view.seat, choices.names
        self.chosen: list[int] = []
        self.moves = choices.spell(view.legal_actions(), self.seat)
        """The listed moves that begin with what has been chosen, each after its choices."""
        self.open: set[int] = set()
        """What may be chosen next: two choices or more, or none once one move is left."""
        self._skip_forced()

    @property
    def move(self) -> Action:
        """The move that has been spelt, once no choice is open."""
        _, move = self.moves[0]
        return move

    def checked(self, value: object) -> int:
        """Return an open choice as a plain int, or raise `ActionError`."""
        choice, names = whole_number(value, "the number of a choice"), self._names
        if choice in self.open:
            return choice
        if not 0 <= choice < len(names):
            last = len(names) - 1
            raise ActionError(f"There is no choice {quoted(choice)}: they are 0 to {last}.")
        allowed = listed((f"{each} ({names[each]})" for each in sorted(self.open)), "or")
        raise ActionError(
            f"The mask rules out choice {choice} ({names[choice]}). "
            f"Seat {self.seat} may choose {allowed}."
        )

    def choose(self, choice: int) -> None:
        """Make one of the open choices."""
        at = len(self.chosen)
        self.moves = [(choices, move) for choices, move in self.moves if choices[at] == choice]
        self.chosen.append(choice)
        self._skip_forced()

    def way_to(self, wanted: list[int]) -> tuple[int, ...]:
        """Return the choices still to be made for one of `moves`, without the forced ones."""
        way = []
        rivals = [choices for choices, _ in self.moves]
        for at, choice in enumerate(wanted):
            agreeing = [choices for choices in rivals if choices[at] == choice]
            if len(agreeing) < len(rivals):
                way.append(choice)
            rivals = agreeing
        return tuple(way)

    def _skip_forced(self) -> None:
        while len(self.moves) > 1:
            at = len(self.chosen)
            self.open = {choices[at] for choices, _ in self.moves}
            if len(self.open) > 1:
                return
            (forced,) = self.open
            self.chosen.append(forced)
            if forced == END:
                break  # The same move was listed twice.
        self.open = set()


def begins_a_group(choice: int) -> bool:
    """Whether this choice begins a step of a move, or a meld within one."""
    return choice < len(VERBS) or choice == NEXT_MELD
