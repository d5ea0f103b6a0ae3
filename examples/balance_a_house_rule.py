"""What does a lower knock limit do to gin? Play the same deals under each, and compare.

Give a number of matches for closer figures: `python balance_a_house_rule.py 2000`.
"""

import sys
from concurrent.futures import ProcessPoolExecutor

import rummykit as rk


def main(matches):
    gin = rk.get_variant("gin-rummy")
    print("Limit  Turns  Undercut  No result  Won by the starter")
    with ProcessPoolExecutor(2) as pool:
        for limit in (10, 5, 0):
            rules = gin.with_options(knock_limit=limit, rounds=1)
            result = rk.simulate(rules, ["greedy", "greedy"], matches=matches, executor=pool)
            undercut, drawn = (
                result.endings.get(ending, 0) / result.rounds
                for ending in (rk.Ending.UNDERCUT, rk.Ending.STOCK_OUT)
            )
            print(
                f"{limit:5}  {result.mean_turns:5.1f}  {undercut:8.0%}  {drawn:9.0%}  "
                f"{result.starter_rounds}"
            )


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 30)
