"""What a simulation found, as values, JSON data and text."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from math import sqrt

import attrs

from rummykit.frozen import json_types
from rummykit.play import Ending
from rummykit.text import Message
from rummykit.text.wording import counted

_Z = 1.959963984540054
"""The standard deviations either side of the mean that hold 95% of a normal distribution."""

_COLUMNS = (
    "simulation.column.bot",
    "simulation.column.wins",
    "simulation.column.win-rate",
    "simulation.column.rounds-won",
    "simulation.column.mean-score",
)


@attrs.frozen
class Rate:
    """How often something happened, with its 95% Wilson interval from `low` to `high`."""

    count: int
    out_of: int

    @property
    def value(self) -> float | None:
        """The share, or None if there was no occasion."""
        return self.count / self.out_of if self.out_of else None

    @property
    def low(self) -> float:
        """The interval's lower end."""
        count, total = self.count, self.out_of
        if not count:
            return 0.0
        spread = _Z * sqrt(count * (total - count) / total + _Z * _Z / 4)
        return (count + _Z * _Z / 2 - spread) / (total + _Z * _Z)

    @property
    def high(self) -> float:
        """The interval's upper end."""
        return 1 - Rate(self.out_of - self.count, self.out_of).low

    def __str__(self) -> str:
        return _rate(self, str)

    def to_dict(self) -> "json_types.RateDict":
        """Return the rate as JSON data."""
        return {
            "count": self.count,
            "out_of": self.out_of,
            "value": self.value,
            "low": self.low,
            "high": self.high,
        }


@attrs.frozen(kw_only=True)
class BotResult:
    """How one bot fared. `wins` is out of the decided matches, and `mean_score` is of them all."""

    name: str
    wins: Rate
    rounds_won: int
    mean_score: float

    def to_dict(self) -> "json_types.BotResultDict":
        """Return the result as JSON data."""
        return {
            "name": self.name,
            "wins": self.wins.to_dict(),
            "rounds_won": self.rounds_won,
            "mean_score": self.mean_score,
        }


@attrs.frozen(kw_only=True, repr=False)
class Simulation:
    """The result of `simulate`, with `bots` in the order given.

    A match is *decided* if one side won it, a tie if several did, and *undecided* if it was
    stopped at `most_rounds`. `starter_matches` counts the decided matches won by the side that
    started them, and `starter_rounds` does the same for the rounds that had a winner.
    """

    variant: str
    players: int
    seed: int
    matches: int
    ties: int
    undecided: int
    bots: tuple[BotResult, ...]
    rounds: int
    mean_turns: float
    fewest_turns: int
    most_turns: int
    endings: Mapping[Ending, int]
    starter_matches: Rate
    starter_rounds: Rate

    @property
    def decided(self) -> int:
        """How many matches one side won."""
        return self.matches - self.ties - self.undecided

    def to_dict(self) -> "json_types.SimulationDict":
        """Return the result as JSON data."""
        return {
            "variant": self.variant,
            "players": self.players,
            "seed": self.seed,
            "matches": self.matches,
            "ties": self.ties,
            "undecided": self.undecided,
            "bots": [bot.to_dict() for bot in self.bots],
            "rounds": self.rounds,
            "mean_turns": self.mean_turns,
            "fewest_turns": self.fewest_turns,
            "most_turns": self.most_turns,
            "endings": {ending.value: count for ending, count in self.endings.items()},
            "starter_matches": self.starter_matches.to_dict(),
            "starter_rounds": self.starter_rounds.to_dict(),
            "decided": self.decided,
        }

    def __str__(self) -> str:
        return report_text(self, str)

    def __repr__(self) -> str:
        wins = ", ".join(f"{bot.name} {counted(bot.wins.count, 'win')}" for bot in self.bots)
        return f"<Simulation of {self.variant}: {wins} in {self.matches}>"


def report_text(report: Simulation, say: Callable[[Message], str]) -> str:
    """Lay a report out, in the words that `say` gives its messages."""
    bots = [
        (bot.name, bot.wins.count, _rate(bot.wins, say), bot.rounds_won, f"{bot.mean_score:.1f}")
        for bot in report.bots
    ]
    header = [say(Message(id)) for id in _COLUMNS]
    endings = [
        (f"  {say(Message(ending.value))}", count, f"{count / report.rounds:.1%}")
        for ending, count in report.endings.items()
    ]
    starter = [
        (f"  {say(Message('simulation.starter.matches'))}", _rate(report.starter_matches, say)),
        (f"  {say(Message('simulation.starter.rounds'))}", _rate(report.starter_rounds, say)),
    ]
    outcomes = {"decided": report.decided, "ties": report.ties, "undecided": report.undecided}
    turns = {"fewest": report.fewest_turns, "most": report.most_turns}
    lines = [
        Message(
            "simulation.title", variant=report.variant, players=report.players, seed=report.seed
        ),
        Message("simulation.matches", matches=report.matches, **outcomes),
        "",
        *_aligned([header, *bots]),
        "",
        Message(
            "simulation.rounds", rounds=report.rounds, mean=f"{report.mean_turns:.1f}", **turns
        ),
        *_aligned(endings),
        "",
        Message("simulation.starter", share=f"{1 / len(report.bots):.1%}"),
        *_aligned(starter),
    ]
    return "\n".join(say(line) if isinstance(line, Message) else str(line) for line in lines)


def _rate(rate: Rate, say: Callable[[Message], str]) -> str:
    if rate.value is None:
        return "-"
    share, low, high = (f"{each:.1%}" for each in (rate.value, rate.low, rate.high))
    return say(Message("simulation.rate", share=share, low=low, high=high))


def _aligned(rows: Sequence[Sequence[object]]) -> Iterator[str]:
    """Write rows with their first column to the left, and the others to the right."""
    texts = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*texts, strict=True)]
    for label, *cells in texts:
        yield "  ".join([label.ljust(widths[0]), *map(str.rjust, cells, widths[1:])])
