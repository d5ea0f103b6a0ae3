"""Small pieces of English shared by every message."""

from collections.abc import Iterable

_LONGEST_QUOTE = 40


def quoted(value: object) -> str:
    """Show a user's value in a message, cut short and with control characters escaped."""
    # Python refuses to write out an integer of thousands of digits.
    if isinstance(value, int) and value.bit_length() > 128:
        return "a huge number"
    try:
        text = repr(value[:_LONGEST_QUOTE] if isinstance(value, str | list | tuple) else value)
    except (ValueError, RecursionError):
        return with_article(f"huge {type(value).__name__}")
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "..."


def spaced(items: Iterable[object]) -> str:
    """Write cards the way they are typed."""
    return " ".join(map(str, items))


def listed(items: Iterable[object], word: str = "and") -> str:
    """Write ``a, b and c``."""
    *others, last = list(map(str, items)) or [""]
    return f"{', '.join(others)} {word} {last}" if others else last


def counted(count: int, noun: str) -> str:
    """Write ``1 card`` or ``2 cards``."""
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def agreeing(count: int, singular: str, plural: str) -> str:
    """Choose the words that agree with a number of things."""
    return singular if count == 1 else plural


def with_article(noun: str) -> str:
    """Write ``a run`` or ``an escalera``."""
    return f"an {noun}" if noun[0] in "aeiouAEIOU" else f"a {noun}"


def opening(noun: str) -> str:
    """Write ``A run`` or ``An escalera``, to start a sentence."""
    return "A" + with_article(noun)[1:]


def suggestion(text: str, names: Iterable[str]) -> str:
    """Return `` Did you mean 'x'?`` for the nearest name, or nothing if none is near."""
    from difflib import get_close_matches  # Slow to import, and needed only for errors.

    by_folded = {name.casefold(): name for name in names}
    near = get_close_matches(text[:_LONGEST_QUOTE].casefold(), by_folded, n=1, cutoff=0.5)
    return f" Did you mean {by_folded[near[0]]!r}?" if near else ""
