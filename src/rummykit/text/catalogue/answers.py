"""What the commands ``check``, ``arrange``, ``replay`` and ``variants`` answer, or refuse."""

from rummykit.text.entry import Page

ENGLISH: Page = {
    "answer.check.illegal": "Illegal ({code}): {reason}",
    "answer.check.nothing-added": "Nothing was added, since {cards} has to be a meld first.",
    "answer.check.freed": "Back to the hand: {cards}",
    "answer.bonuses": "({names:commas})",
    "answer.arrange.left-over": "left over: {cards}",
    "answer.arrange.inexact-total": "total (the search was cut short, so there may be better)",
    "answer.arrange.too-few-points": "These cards make no melds worth {least} or more.",
    "answer.rearrange.play": "Play {count:# card|# cards}: {cards}",
    "answer.rearrange.no-play": "No card can be played.",
    "answer.rearrange.changed": "  pick up  {meld}",
    "answer.rearrange.new": "  lay      {meld}",
    "answer.rearrange.kept": "  leave    {meld}",
    "answer.rearrange.left-over": "Left over: {cards}",
    "answer.rearrange.inexact": "The search was cut short, so there may be a better play.",
    "answer.replay.title": "{variant}, {players} players",
    "answer.replay.seats": "seats",
    "answer.replay.totals": "Totals, with any final bonuses:",
    "answer.replay.totals-so-far": "Totals so far:",
    "answer.replay.not-over": "The match is not over: it is in round {round:from1}.",
    "answer.replay.verified": "Verified: {moves:# move|# moves}.",
    "answer.replay.cut-short": "The journal's last line was cut short, so its move is left out.",
    "answer.replay.illegal": "{path}: Illegal: {reason}",
    "answer.variant.also-called": "Also: {others:commas}.",
    "answer.variant.players": "For {counts:or} players.",
    "answer.variant.player-range": "For {least} to {most} players.",
    "answer.variant.no-play": "For melds and scores only.",
    "answer.variant.house-rules": "House rules, for --set:",
    "answer.variant.no-house-rules": "It has no house rules.",
    "answer.variant.house-rule": "{description} Takes {allowed}.",
    "answer.replay.move": "Move {move} (round {round:from1}, {action:quoted}): {reason}",
    "answer.in-file": "{path}: {reason}",
    # Why a game cannot start
    "answer.setup.players": "This game is for {counts:or} players, not {text}.",
    "answer.setup.teams": "This game is for {counts:or} players in teams, not {text}.",
    "answer.setup.several-games": (
        "{text:quoted} is more than one game. Did you mean {names:quoted,or}?"
    ),
    "answer.setup.no-game": "There is no variant {text:quoted}. The variants are {names:and}.",
    "answer.setup.no-game.slip": (
        "There is no variant {text:quoted}. Did you mean {names:quoted,or}?"
    ),
    "answer.setup.no-bot": "There is no bot {text:quoted}. The bots are {values:and}.",
    "answer.setup.no-bot.slip": "There is no bot {text:quoted}. Did you mean {values:quoted,or}?",
}
