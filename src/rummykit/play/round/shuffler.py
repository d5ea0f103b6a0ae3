"""Shuffles that depend on the seed alone, on every Python, and reveal nothing of each other."""

import secrets
import struct
from collections.abc import Sequence
from hashlib import shake_256
from typing import NamedTuple, TypeVar

from rummykit.arguments import whole_number
from rummykit.errors import SetupError

T = TypeVar("T")

_MOST_SEED_BITS = 512


def checked_seed(seed: int | None) -> int:
    """Return the seed, or a secret one of 128 bits if there is none."""
    if seed is None:
        return secrets.randbits(128)
    seed = whole_number(seed, "a whole number as the seed")
    if seed.bit_length() > _MOST_SEED_BITS:
        raise SetupError(f"A seed has at most {_MOST_SEED_BITS} bits.")
    return seed


class Shuffler(NamedTuple):
    """The randomness of one round. Records rely on this method, so it never changes."""

    seed: int
    round: int

    def shuffled(self, items: Sequence[T], purpose: str) -> tuple[T, ...]:
        """Sort the items by 64-bit keys from a hash of the seed, the round and the purpose."""
        stream = shake_256(f"rummykit/{self.seed}/{self.round}/{purpose}".encode())
        keys = struct.unpack(f">{len(items)}Q", stream.digest(8 * len(items)))
        return tuple([items[at] for at in sorted(range(len(items)), key=keys.__getitem__)])


NO_SHUFFLE = Shuffler(0, 0)
"""For moves that are only tried."""
