"""Small pieces of English shared by every message."""

from collections.abc import Iterable

_LONGEST_QUOTE = 40


def quoted(value: object) -> str:
    """Show a user's value in a message, cut short and with control characters escaped."""
    # Python refuses to write out an integer of thousands of digits.
    if isinstance(value, int) and value.bit_length() > 128:
        return "a huge number"
    text = repr(value[: _LONGEST_QUOTE + 1] if isinstance(value, str) else value)
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "..."


def spaced(items: Iterable[object]) -> str:
    """Write cards the way they are typed."""
    return " ".join(map(str, items))


def listed(items: Iterable[object], word: str = "and") -> str:
    """Write ``a, b and c``."""
    *others, last = [str(item) for item in items] or [""]
    return f"{', '.join(others)} {word} {last}" if others else last


def counted(count: int, noun: str) -> str:
    """Write ``1 card`` or ``2 cards``."""
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def suggestion(text: str, names: Iterable[str]) -> str:
    """Return `` Did you mean 'x'?`` for the nearest name, or nothing if none is near."""
    from difflib import get_close_matches  # Slow to import, and needed only for errors.

    by_folded = {name.casefold(): name for name in names}
    near = get_close_matches(text[:_LONGEST_QUOTE].casefold(), by_folded, n=1, cutoff=0.5)
    return f" Did you mean {by_folded[near[0]]!r}?" if near else ""
