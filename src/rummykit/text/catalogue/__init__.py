"""The English of every message, with a page for each subject.

An id is ``AREA.NAME`` or ``AREA.NAME.DETAIL``. Where a message has a public code, that is its
NAME, so several ids can share one. An area's pages load when one of its messages is first read.
"""

from collections.abc import Mapping
from functools import cache, lru_cache
from importlib import import_module

from rummykit.text.entry import Entry

PAGES = {
    "refusal": (
        *("meld_refusals", "move_refusals", "table_refusals", "condition_refusals"),
        *("rearranging", "stated_refusals"),
    ),
    "error": ("errors", "action_errors", "score_pads"),
    "phrase": ("phrases", "pad_labels"),
    "score": ("scores", "score_lines", "final_scores"),
    "event": ("events", "match_events"),
    "result": ("results", "pad_notes"),
    "hint": ("hints", "hints_one_move"),
    "sheet": (
        *("sheets", "sheet_setup", "sheet_schedule", "sheet_melds"),
        *("sheet_draws", "sheet_table", "sheet_one_move"),
        *("sheet_turns", "sheet_endings", "sheet_scores", "sheet_lines"),
    ),
    "picture": ("pictures",),
    "scene": ("scenes",),
    "terminal": ("terminal_screen", "terminal_prompts", "terminal_replies", "terminal_bench"),
    "answer": ("answers", "stated_answers"),
    "simulation": ("simulations",),
}
"""Each area's modules. Each has an ``ENGLISH`` table of ids and their entries."""


@cache
def entries(area: str) -> Mapping[str, Entry]:
    """Return an area's entries by id."""
    found = {}
    for page in PAGES[area]:
        for id, entry in import_module(f"{__name__}.{page}").ENGLISH.items():
            found[id] = entry if isinstance(entry, Entry) else Entry(entry)
    return found


@lru_cache(1_024)
def english(id: str) -> str | None:
    """Return a message's template, or None for text that is no id."""
    area = id.partition(".")[0]
    entry = entries(area).get(id) if area in PAGES else None
    return entry.template if entry else None


def code_of(id: str) -> str:
    """Return the public code that an id belongs to."""
    return id.split(".")[1]
