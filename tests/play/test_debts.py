"""A refusal that can come at the end of a move is known to be a debt, or known to be final."""

import inspect
import re
from pathlib import Path

from rummykit.definition import rulings
from rummykit.play import blocks
from rummykit.play.selecting.trial import DEBTS

SETTLES = re.compile(r"\.(settling|last_moves|opening_bans|closing_bans)\b")
FINAL = {
    "refusal.cannot-finish.buried",
    "refusal.cannot-finish.empty-hand",
    "refusal.cannot-finish.last-card",
    "refusal.card-not-used.centre",
    "refusal.card-not-used.pile",
    "refusal.condition.discarding",
    "refusal.condition.going-out",
    "refusal.condition.taking",
    "refusal.must-discard.going-out",
    "refusal.must-discard.pot",
    "refusal.must-play.top",
    "refusal.must-play.unopened",
    "refusal.not-now.decline",
    "refusal.pile-blocked.too-deep",
    "refusal.pile-closed",
    "refusal.pot-first",
    "refusal.pot-first.partner",
    "refusal.stock-empty.decline",
    "refusal.table-card-missing",
    "refusal.too-early.going-out",
    "refusal.wrong-opening",
    "refusal.wrong-opening.adjoin",
}
"""The other refusals of the blocks that settle a move. No further step answers one."""


def test_every_refusal_of_a_block_that_settles_a_move_is_a_debt_or_is_final():
    sources = [path.read_text("utf-8") for path in Path(blocks.__file__).parent.glob("*.py")]
    settling = [source for source in sources if SETTLES.search(source)]
    settling += map(inspect.getsource, (rulings.check_opening, rulings.check_runs_apart))
    refusals = set(re.findall(r'"(refusal\.[^"]+)"', "".join(settling)))
    assert refusals - FINAL == DEBTS, "Add a new refusal to DEBTS if more steps can answer it."
    assert refusals >= FINAL
