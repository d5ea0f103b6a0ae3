"""A quick look that rules out most hands before any search."""

from rummykit.cards import Ids
from rummykit.melds import Requirement
from rummykit.melds.runs import RunReader
from rummykit.melds.sets import SetReader
from rummykit.scoring import ScoreTable


class Screen:
    """Counts *stranded* cards: those that no meld can hold without a wild."""

    def __init__(self, table: ScoreTable) -> None:
        judge, index = table.judge, table.index
        runs = [reader for reader in judge.readers if isinstance(reader, RunReader)]
        sets = [reader for reader in judge.readers if isinstance(reader, SetReader)]
        cards = range(index.joker + 1)
        self._is_blind = len(runs) + len(sets) < len(judge.readers)
        self._values, self._is_wild = table.values, judge.wilds.is_wild
        self._has_wilds = bool(judge.wilds.cards)
        self._bits = [judge.wilds.can_be_natural[card] << card for card in cards]
        self._run_kinds = {reader.key for reader in runs}
        self._runs_with: list[list[int]] = [[] for _ in cards]
        for reader in runs:
            for run in reader.groups(reader.least):
                for card in run:
                    self._runs_with[card].append(sum({1 << other for other in run}))
        by_rank = any(reader.shape.suits != "identical" for reader in sets)
        self._kin = [c % index.rank_count if by_rank and c < index.joker else c for c in cards]
        self._least_set = min((reader.least for reader in sets), default=len(index.whole_deck) + 1)
        # A wild rescues the most cards when it joins two stretches that are each one card short.
        self._rescued = max(
            [2 * (reader.least - 1) for reader in runs] + [reader.least for reader in sets],
            default=0,
        )

    def rules_out(self, hand: Ids, requirement: Requirement, discards: int = 0) -> bool:
        """Whether the hand surely fails, even after a discard if it has one to make."""
        if self._is_blind:
            return False
        bits, is_wild, values = self._bits, self._is_wild, self._values
        held = 0
        for card in hand:
            held |= bits[card]
        for need in requirement.needs:
            if need.clean and need.kind in self._run_kinds and not self._has_run(hand, held):
                return True
        excused = discards
        if self._has_wilds:
            excused += self._rescued * sum([is_wild[card] for card in hand])
        most = len(hand) if requirement.most_loose is None else requirement.most_loose + excused
        kin = [self._kin[card] for card in hand]
        stranded = []
        for card in hand:
            for run in self._runs_with[card]:
                if held & run == run:
                    break
            else:
                if kin.count(self._kin[card]) < self._least_set and not is_wild[card]:
                    stranded.append(values[card])
                    if len(stranded) > most:
                        return True
        if requirement.most_deadwood is None:
            return False
        return sum(sorted(stranded, reverse=True)[excused:]) > requirement.most_deadwood

    def _has_run(self, hand: Ids, held: int) -> bool:
        for card in hand:
            for run in self._runs_with[card]:
                if held & run == run:
                    return True
        return False
