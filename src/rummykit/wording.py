"""Small pieces of English shared by every message."""

from collections.abc import Iterable

_LONGEST_QUOTE = 40
_SHORT_NAME = 2
_LIKE_A_NAME, _LIKE_A_WORD = 0.6, 0.75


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
    name = nearest_name(text, names)
    return "" if name is None else f" Did you mean {name!r}?"


def nearest_name(text: str, names: Iterable[str]) -> str | None:
    """Return the name that a text is most likely a slip for, or a slip for one word of."""
    from difflib import SequenceMatcher  # Slow to import, and needed only for errors.

    typed = text[:_LONGEST_QUOTE].casefold()

    def likeness(name: str) -> float:
        # Most of a short name is in many a text by chance, as AC is in Ace.
        if len(name) <= _SHORT_NAME and set(name) != set(typed):
            return 0
        return SequenceMatcher(None, name, typed).ratio()

    near = []
    for name in names:
        whole, words = likeness(name.casefold()), map(likeness, words_of(name))
        if whole >= _LIKE_A_NAME or max(words, default=0) >= _LIKE_A_WORD:
            near.append((whole, name))
    return max(near)[1] if near else None


def words_of(name: str) -> list[str]:
    """Return a name's words in lower case, whether spaces, ``-`` or ``_`` part them."""
    return name.casefold().replace("-", " ").replace("_", " ").split()
