"""A gin player in twenty lines, measured against the shipped bots."""

import rummykit as rk


class LeastDeadwood:
    """Always makes its deadwood as small as it can, and knocks at once."""

    def __init__(self, seed):
        """Take the seed that `simulate` offers. This bot leaves nothing to chance."""

    def choose(self, view):
        rules, actions = view.rules, view.legal_actions()

        def deadwood_after(action):
            return rules.deadwood([card for card in view.hand if card not in action.cards])

        for kind in ("knock", "discard"):
            if moves := [action for action in actions if action.kind == kind]:
                return min(moves, key=deadwood_after)
        top = view.pile[-1]
        is_useful = top not in rules.arrange([*view.hand, top]).deadwood
        wanted = [action for action in actions if (action.kind == "take") == is_useful]
        return (wanted or actions)[0]


if __name__ == "__main__":
    gin = rk.get_variant("gin-rummy").with_options(target=50)
    for opponent in ("random", "greedy"):
        result = rk.simulate(gin, [LeastDeadwood, opponent], matches=10)
        print(f"Against {opponent}: {result.bots[0].wins}")
