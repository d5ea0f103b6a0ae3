"""The environment, as PettingZoo wants it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, SupportsIndex

from gymnasium import logger, spaces
from pettingzoo.utils.env import AECEnv, AECIterable

from rummykit.arguments import whole_number
from rummykit.bots.players import Bot
from rummykit.definition import Variant
from rummykit.errors import ActionError, SetupError
from rummykit.frozen import FrozenMap
from rummykit.play import Action, Game, View
from rummykit.play.round.rules_key import play_of
from rummykit.play.round.shuffler import checked_seed
from rummykit.rl.episode import MOST_MOVES, Episode, Terms
from rummykit.rl.frames import MODES, frame_of
from rummykit.rl.layout import Field
from rummykit.rl.observations import Observation, Observer
from rummykit.rl.players import Player, PolicyBot, checked_bots, seed_for
from rummykit.text.wording import listed, quoted

NAME = "rummykit_v0"
"""Its number rises with any change to the choices, the observations or the rewards."""

_MOST_DEALS = 1_000


def env(
    variant: Variant,
    players: int | None = None,
    *,
    bots: Mapping[int, Player] | None = None,
    episode: Literal["round", "match"] = "round",
    reward: Literal["win", "points"] = "win",
    most_moves: int = MOST_MOVES,
    render_mode: Literal["ansi", "human", "svg"] | None = None,
) -> "Env":
    """Return an environment, to be `reset` before use. Raises `SetupError`.

    `bots` gives seats to a shipped bot by name, to a bot, or to a function from a seed to a bot.
    The other seats are the agents. An `episode` is one round or a whole match, and is truncated
    after `most_moves`. The `reward` is for winning the episode, or for each round's points.
    """
    players = sum(map(len, play_of(variant).players.sides(players)))
    _check_word("episode", episode, ("round", "match"))
    _check_word("reward", reward, ("win", "points"))
    _check_word("render_mode", render_mode, (*MODES, None))
    if (most_moves := whole_number(most_moves, "a whole number as most_moves")) < 1:
        raise SetupError(f"Expected most_moves of 1 or more, not {quoted(most_moves)}.")
    terms = Terms(
        observer=Observer(variant, players),
        bots=checked_bots({} if bots is None else bots, players),
        length=episode,
        reward=reward,
        most_moves=most_moves,
    )
    return Env(terms, render_mode)


def _check_word(name: str, word: object, words: Sequence[object]) -> None:
    if word not in words:
        expected = listed(map(repr, words), "or")
        raise SetupError(f"Expected {expected} as {name}, not {quoted(word)}.")


class Env(AECEnv[str, Observation, SupportsIndex | None]):
    """A PettingZoo AEC environment, in which ``player_0`` has seat 0. Get one from `env`.

    One `step` is one choice, and a move is played as soon as its choices rule out all the others.
    """

    def __init__(self, terms: Terms, render_mode: str | None) -> None:
        self.metadata = {"name": NAME, "render_modes": list(MODES), "is_parallelizable": False}
        self.render_mode = render_mode
        self._terms, self._observer = terms, terms.observer
        seats = [seat for seat in range(terms.observer.extent.players) if seat not in terms.bots]
        self._seat_of = {f"player_{seat}": seat for seat in seats}
        self._agent_at = {seat: agent for agent, seat in self._seat_of.items()}
        self.possible_agents = list(self._seat_of)
        self.agent_selection = self.possible_agents[0]
        self.action_spaces = {agent: spaces.Discrete(len(self.choices)) for agent in self._seat_of}
        self.observation_spaces = {agent: self._observer.space() for agent in self._seat_of}
        self._next_seed: int | None = None
        """None until it is needed, so that copies of a new environment do not all deal alike."""
        self._current: Episode | None = None

    @property
    def choices(self) -> tuple[str, ...]:
        """The name of each choice, by its number."""
        return tuple(self._observer.choices.names)

    @property
    def layout(self) -> Mapping[str, Field]:
        """The fields of the observation array by name, in order."""
        return FrozenMap(self._observer.layout.fields)

    @property
    def point_unit(self) -> int:
        """How many points count as 1, in rewards and in observations."""
        return self._observer.extent.point_unit

    @property
    def game(self) -> Game:
        """The game as it stands. It knows every secret, so it is not for an agent's eyes."""
        return self._episode.game

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """Return the space of all the choices."""
        return self.action_spaces[self._checked(agent)]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        """Return the space of an ``observation`` array and an ``action_mask``."""
        return self.observation_spaces[self._checked(agent)]

    def _checked(self, agent: str) -> str:
        _check_word("the agent", agent, self.possible_agents)
        return agent

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Begin an episode. A seed fixes its deals and bots, and those of all that follow.

        ``options={"game": game}`` goes on from that game, in place of a new deal. Other keys
        are ignored, as PettingZoo requires.
        """
        if options is not None and not isinstance(options, Mapping):
            raise TypeError(f"Expected options such as {{'game': game}}, not {quoted(options)}.")
        if seed is not None:
            self._next_seed = checked_seed(seed)
        game = options.get("game") if options else None
        self._current = self._dealt() if game is None else self._resumed(game)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._select()

    def _new_seed(self) -> int:
        seed = checked_seed(self._next_seed)
        self._next_seed = seed_for(seed, "next")
        return seed

    def _dealt(self) -> Episode:
        """Deal until an agent has a choice, since no episode may be over as it begins."""
        extent = self._observer.extent
        for _ in range(_MOST_DEALS):
            seed = self._new_seed()
            game = Game.start(extent.variant, extent.players, seed=seed)
            episode = Episode(self._terms, game, seed, rounds_before=0)
            if episode.spelling:
                return episode
        raise SetupError(f"No agent had a choice to make in any of {_MOST_DEALS:,} deals.")

    def _resumed(self, game: Game) -> Episode:
        if not isinstance(game, Game):
            raise TypeError(f"Expected a Game as options['game'], not {type(game).__name__}.")
        self._observer.extent.check_rules(game.view())
        episode = Episode(self._terms, game, self._new_seed(), rounds_before=len(game.results))
        if not episode.spelling:
            raise SetupError("In that game no agent has a choice to make before the episode ends.")
        return episode

    def agent_iter(self, max_iter: int = 2**63) -> AECIterable[str, Observation, Any]:
        """Yield the agent that is to `step`, until the episode is over."""
        if self._current is None:
            raise _not_reset()
        return super().agent_iter(max_iter)

    def last(
        self, observe: bool = True
    ) -> tuple[Observation | None, float, bool, bool, dict[str, Any]]:
        """Return the selected agent's observation, reward, termination, truncation and info.

        The reward is all that it has earned since its last choice.
        """
        if self._episode.spelling is None and not self.agents:
            raise ActionError("Every agent has left the episode. Call reset.")
        return super().last(observe)

    def observe(self, agent: str) -> Observation:
        """Return an agent's ``observation``, and an ``action_mask`` that is empty out of turn."""
        spelling = self._episode.spelling
        if spelling and agent == self.agent_selection:
            return self._observer.observe(spelling.view, spelling)
        return self._observer.observe(self.view(agent))

    def view(self, agent: str) -> View:
        """Return what an agent's seat may know."""
        return self.game.view(self._seat_of[self._checked(agent)])

    def step(self, action: SupportsIndex | None) -> None:
        """Make a choice for `agent_selection`, or give None once it is done.

        One that the mask rules out raises `ActionError`, and changes nothing.
        """
        episode, agent = self._episode, self.agent_selection
        if self.terminations.get(agent) or self.truncations.get(agent):
            self._was_dead_step(action)
            return
        episode.choose(action)
        self._cumulative_rewards[agent] = 0.0
        self.rewards = dict.fromkeys(self.agents, 0.0)
        if episode.rewards:
            self._pay(episode.rewards)
            episode.rewards.clear()
        if not episode.spelling:
            flags = self.terminations if episode.is_over else self.truncations
            flags.update(dict.fromkeys(self.agents, True))
        self._select()

    def _pay(self, earned: Sequence[Mapping[int, float]]) -> None:
        for agent, seat in self._seat_of.items():
            side = self.game.view(seat).side
            self.rewards[agent] = sum(by_side.get(side, 0.0) for by_side in earned)
        self._accumulate_rewards()

    def _select(self) -> None:
        spelling = self._episode.spelling
        self.agent_selection = self._agent_at[spelling.seat] if spelling else self.agents[0]
        if self.render_mode == "human":
            self.render()

    def spell(self, action: Action | str) -> tuple[int, ...]:
        """Return the choices with which the selected agent would make a move, from here on.

        Raises `IllegalActionError` if the rules refuse it, and `ActionError` if no listed move
        does the same, or the choices made so far rule it out.
        """
        spelling = self._episode.live_spelling()
        for choices, move in spelling.moves:
            if move == action:
                return spelling.way_to(choices)
        after = self.game.play(spelling.seat, action)
        for choices, move in spelling.moves:
            if self.game.play(spelling.seat, move) == after:
                return spelling.way_to(choices)
        raise ActionError(f"{quoted(str(action))} is not among the listed moves that are left.")

    def as_bot(self, policy: Callable[[Observation], SupportsIndex]) -> Bot:
        """Return a function from an observation to a choice as a bot, for this variant."""
        if not callable(policy):
            raise TypeError(f"Expected a function as the policy, not {type(policy).__name__}.")
        return PolicyBot(self._observer, policy)

    def render(self) -> str | None:
        """Show what the selected agent sees: as text, as SVG, or for ``"human"`` by printing."""
        if self.render_mode is None:
            logger.warn("Nothing is rendered, since rummykit.rl.env was given no render_mode.")
            return None
        spelling = self._episode.spelling
        chosen = [self.choices[choice] for choice in spelling.chosen] if spelling else []
        frame = frame_of(self.view(self.agent_selection), self.render_mode, chosen)
        if self.render_mode != "human":
            return frame
        print(frame, end="\n\n")  # noqa: T201 - this is what the mode means
        return None

    def close(self) -> None:
        """Do nothing, as there is no window or file to release."""

    @property
    def _episode(self) -> Episode:
        if self._current is None:
            raise _not_reset()
        return self._current


def _not_reset() -> SetupError:
    return SetupError("No episode has begun. Call reset first.")
