"""An agent that learns to beat `random`, from observations, masks and rewards alone.

It is REINFORCE with a linear softmax policy, and is told nothing of runs or sets.
It needs the rl extra.
"""

import argparse
import time

import numpy as np

import rummykit as rk
from rummykit import rl

BATCH = 20
LEARNING_RATE = 0.3
FIRST_TEST_SEED = 10**9


class Agent:
    """It scores a choice by the card that it is about: its value, and the hand as seen from it.

    All cards share their weights, so what it learns of a 7's neighbours holds for an 8's too.
    """

    def __init__(self, env, seed):
        self.layout = env.layout
        cards = env.layout["hand"].labels
        count, self.first_card = len(cards), env.choices.index(cards[0])
        self.around = (np.arange(count)[:, None] + np.arange(count)) % count
        # A row for each choice that is no card, and one for the cards that follow each verb.
        self.weights = np.zeros((2, len(env.choices), 2 + count))
        self.squares = np.zeros_like(self.weights)
        self.chance = np.random.default_rng(seed)

    def describe(self, numbers, allowed):
        """Return each choice's row of weights, and its features."""
        hand, values, top, so_far = (
            self.layout[name].of(numbers) for name in ("hand", "values", "pile_top", "chosen_here")
        )
        cards = allowed - self.first_card
        is_card = (cards >= 0) & (cards < len(hand))
        rows = is_card.astype(int), np.where(is_card, so_far.argmax(), allowed)
        cards = np.where(is_card, cards, top.argmax())
        features = np.ones((len(allowed), self.weights.shape[-1]))
        features[:, 1] = values[cards] / (values.max() or 1)
        features[:, 2:] = hand[self.around[cards]] / 2
        return rows, features

    def choose(self, observation):
        """Return a choice, and how to change the weights so as to make it likelier."""
        allowed = np.flatnonzero(observation["action_mask"])
        rows, features = self.describe(observation["observation"], allowed)
        scores = (self.weights[rows] * features).sum(axis=1)
        odds = np.exp(scores - scores.max())
        odds /= odds.sum()
        picked = np.argmax(scores + self.chance.gumbel(size=len(allowed)))  # A draw by those odds.
        slope = -odds
        slope[picked] += 1
        return allowed[picked], (rows, slope[:, None] * features)

    def learn(self, rounds):
        """Make the choices of the better rounds likelier, with AdaGrad's step for each weight."""
        mean = np.mean([reward for reward, _ in rounds])
        gradient = np.zeros_like(self.weights)
        for reward, lessons in rounds:
            for rows, change in lessons:
                np.add.at(gradient, rows, (reward - mean) * change)
        self.squares += gradient**2
        self.weights += LEARNING_RATE * gradient / np.sqrt(self.squares + 1e-8)


def play_round(env, agent, seed=None):
    """Return the round's reward, and what there is to learn from each choice."""
    env.reset(seed=seed)
    lessons = []
    while True:
        observation, reward, terminated, truncated, _ = env.last()
        if terminated or truncated:
            return reward, lessons
        choice, lesson = agent.choose(observation)
        lessons.append(lesson)
        env.step(choice)


def report(title, envs, agent, rounds):
    """Play deals that are never trained on, in each seat by turns."""
    seeds = range(FIRST_TEST_SEED, FIRST_TEST_SEED + rounds)
    rewards = np.array([play_round(envs[seed % 2], agent, seed)[0] for seed in seeds])
    won, lost = int(np.sum(rewards > 0)), int(np.sum(rewards < 0))
    print(f"{title}: won {won} of {rounds} rounds, {rk.Rate(won, rounds)}, and lost {lost}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--variant", default="chinchon", help="a game for two, with a pile")
    parser.add_argument("--rounds", type=int, default=2_000, help="how many to learn from")
    parser.add_argument("--test-rounds", type=int, default=500)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()

    try:
        variant = rk.get_variant(args.variant)
        envs = [rl.env(variant, 2, bots={seat: "random"}, reward="points") for seat in (1, 0)]
    except rk.RummyError as error:
        parser.error(str(error))
    if "pile_top" not in envs[0].layout:
        parser.error(f"This agent needs a game with a pile, and {variant.name} has none.")
    agent = Agent(envs[0], args.seed)
    report("Before", envs, agent, args.test_rounds)
    for at, env in enumerate(envs):
        env.reset(seed=2 * args.seed + at)  # The deals that it learns from follow from these.
    for _ in range(args.rounds // BATCH):
        agent.learn([play_round(envs[at % 2], agent) for at in range(BATCH)])
    report("After", envs, agent, args.test_rounds)
    print(f"That took {time.process_time():.0f} s of CPU.")


if __name__ == "__main__":
    main()
