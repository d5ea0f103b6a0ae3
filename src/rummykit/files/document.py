"""One file's data as a variant: first what it extends, then its parts, then its options."""

from collections.abc import Callable, Mapping, Sequence
from types import SimpleNamespace
from typing import Any

import attrs

from rummykit.cards import index_of
from rummykit.definition import Choice, Option, Variant
from rummykit.definition.options import find_option, option_changes, option_settings, still_apply
from rummykit.definition.paths import folded, follow, is_path
from rummykit.definition.plain_data import keyword
from rummykit.definition.schedule import ByOpenings, ByRound, ScheduleEntry
from rummykit.errors import DefinitionError, Fault
from rummykit.files.changes import Changes
from rummykit.files.entries import follow_into_lines, is_overruled
from rummykit.files.faults import MOST_FAULTS, Faults, TooManyFaultsError, fault, unexpected
from rummykit.files.own_rules import OwnRules
from rummykit.files.schema import FORMAT, SCHEMA_KEY, starting_fields
from rummykit.files.slips import pointed_to_options
from rummykit.melds.rules import every_shape
from rummykit.parts import Name, checked
from rummykit.text.wording import quoted, shown

_FIELDS = [field.name for field in Variant.__attrs_attrs__]
_KEYS = ["format", "extends", *_FIELDS, "options", "keep_case"]
_SELF_CONTAINED = ("name", "description", "deck")
_WHAT_CARDS_EXIST = ("deck.type", "deck.ranks", "deck.suits")


class Document:
    """Reads a whole file. `find_base` returns the variant that an ``extends`` names."""

    def __init__(
        self, own: OwnRules, find_base: Callable[[str], Variant], *, keep_case: bool
    ) -> None:
        self._faults = Faults()
        self._changes = Changes(self._faults, own)
        self._find_base, self._keep_case = find_base, keep_case

    def read(self, data: object) -> Variant:
        """Return the variant, or raise a `DefinitionError` with every fault that was found."""
        if not isinstance(data, Mapping):
            raise unexpected("", "a table of keys, such as name", data)
        variant = None
        try:
            with self._faults.noting():
                variant = self._variant(data)
        except TooManyFaultsError as error:
            self._faults[MOST_FAULTS:] = [Fault("", str(error))]
        if self._faults or variant is None:
            raise DefinitionError(*dict.fromkeys(map(_fit_to_show, self._faults)))
        return variant

    def _variant(self, data: Mapping[Any, Any]) -> Variant | None:
        _refuse_later_format(data)
        keys = dict(data)
        with self._faults.noting():
            checked(str, keys.pop(SCHEMA_KEY, ""), SCHEMA_KEY, 0, 0)
        given = self._faults.known(keys, _KEYS, "")
        if type(version := given.get("format", FORMAT)) is not int or version < 1:
            self._faults.note(*unexpected("format", f"a number from 1 to {FORMAT}", version).faults)
        with self._faults.noting():
            self._keep_case |= checked(bool, given.get("keep_case", False), "keep_case", 0, 0)
        base = self._base(given)
        self._changes.inherits_play = bool(base and base.play)
        draft = SimpleNamespace(**{"name": "This variant", **starting_fields(Variant, base)})
        draft.schedule = tuple(each for each in draft.schedule if not is_overruled(each, given))
        if "extends" in given and base is None:
            # The other parts are changes to something unknown, and cannot be judged.
            self._read_parts(
                {name: given[name] for name in _SELF_CONTAINED if name in given}, draft
            )
            return None
        self._read_parts(given, draft)
        inherited, inherited_schedule = follow_into_lines(base, draft)
        self._faults[:] = list(pointed_to_options(self._faults, draft.house_rules))
        if base is None and "name" not in given:
            self._faults.note(Fault("name", 'is missing. Give one, such as name = "our-rummy".'))
        _drop_stale_entries(draft, inherited_schedule)
        _drop_stale_rules(draft, inherited)
        with self._faults.noting():
            self._apply_options(given.get("options", {}), draft)
        # Against the wrong cards, every rank and suit would look like a fault.
        paths = [each.field for each in self._faults]
        if any(path == "deck" or path.startswith(_WHAT_CARDS_EXIST) for path in paths):
            return None
        return Variant(**vars(draft))

    def _base(self, given: dict[str, Any]) -> Variant | None:
        if "extends" in given:
            with self._faults.noting():
                return self._find_base(checked(Name, given["extends"], "extends", 0, 0))
        return None

    def _read_parts(self, given: dict[str, Any], draft: SimpleNamespace) -> None:
        """Read in the order of the fields, in which the deck comes before what refers to it."""
        inherited, inherited_schedule = draft.house_rules, draft.schedule
        for name in _FIELDS:
            if name in given:
                with self._faults.noting():
                    start = getattr(draft, name)
                    setattr(draft, name, self._changes.field(Variant, name, given[name], start, ""))
            if name == "deck" and not self._keep_case:
                deck = draft.deck
                self._changes.spellings.learn(
                    ["wild", *index_of(deck).cards, *(s.name for s in deck.suits), *deck.ranks]
                )
            elif name == "melds" and not self._keep_case:
                self._changes.spellings.learn(shape.key for shape in every_shape(draft.melds))
        draft.house_rules = _without_replaced(draft.house_rules, inherited)
        if not self._keep_case:
            draft.schedule = tuple(
                entry if entry in inherited_schedule else self._respelt_entry(entry, draft)
                for entry in draft.schedule
            )
            draft.house_rules = [
                rule if rule in inherited else self._respelt(rule, draft)
                for rule in draft.house_rules
            ]

    def _respelt(self, rule: Option, draft: SimpleNamespace) -> Option:
        """Give a rule's paths and values the letter case of the definition."""
        if not still_apply(draft, [rule]):
            return rule
        choices = []
        for choice in rule.choices:
            places = [(follow(draft, path), value) for path, value in choice.sets.items()]
            sets = {
                place.path: self._changes.spellings.respelt(value, place) for place, value in places
            }
            choices.append(Choice(choice.value, sets))
        field = follow(draft, rule.field).path if rule.field else None
        return rule.evolve(field=field, choices=choices)

    def _respelt_entry(self, entry: ScheduleEntry, draft: SimpleNamespace) -> ScheduleEntry:
        """Do the same for an entry of the schedule."""
        if not is_path(draft, entry.field):
            return entry
        place, respelt = follow(draft, entry.field), self._changes.spellings.respelt
        if isinstance(entry, ByRound | ByOpenings):
            return entry.evolve(field=place.path, values=[respelt(v, place) for v in entry.values])
        values = {key: respelt(value, place) for key, value in entry.values.items()}
        return entry.evolve(field=place.path, values=values)

    def _apply_options(self, given: object, draft: SimpleNamespace) -> None:
        if not isinstance(given, Mapping):
            raise unexpected("options", "a table of house rules and their values", given)
        values = {}
        for name, value in self._faults.distinct(given, "options", folded).items():
            try:
                values[name] = self._option_value(name, value, draft)
            except DefinitionError as error:
                self._faults.note(*error.faults)
        rules = still_apply(draft, draft.house_rules)
        entries = [entry for entry in draft.schedule if is_path(draft, entry.field)]
        try:
            vars(draft).update(option_changes(draft, rules, values))
        except DefinitionError as error:
            raise DefinitionError(*(Fault("options", str(each)) for each in error.faults)) from None
        _drop_stale_entries(draft, entries)
        _drop_stale_rules(draft, rules)

    def _option_value(self, name: str, given: Any, draft: SimpleNamespace) -> Any:
        try:
            option = find_option(draft, draft.house_rules, name)
            if not still_apply(draft, [option]):
                raise DefinitionError  # The house rule's own fault says why.
            if option.field:
                given = self._changes.read(
                    given, follow(draft, option.field)._replace(path=f"options.{option.name}")
                )
            option_settings(draft, option, given)
        except DefinitionError as error:
            paths = ((each.field.removeprefix("options."), each.reason) for each in error.faults)
            raise DefinitionError(*(Fault(f"options.{at}", why) for at, why in paths)) from None
        return given


def _fit_to_show(found: Fault) -> Fault:
    return attrs.evolve(found, field=shown(found.field), reason=shown(found.reason))


def _refuse_later_format(data: Mapping[Any, Any]) -> None:
    """Stop at once, since its other keys would all be misjudged."""
    for key, version in data.items():
        if keyword(key) == "format" and type(version) is int and version > FORMAT:
            reason = f"this needs a newer rummykit: it is in format {quoted(version)}"
            raise fault("format", f"{reason}, and this release reads up to format {FORMAT}.")


def _without_replaced(rules: Sequence[Option], inherited: Sequence[Option]) -> list[Option]:
    """Let a file's own rule keep its name, though the game that it extends may come to use it."""
    own_names = {folded(rule.name) for rule in rules if rule not in inherited}
    return [rule for rule in rules if rule not in inherited or folded(rule.name) not in own_names]


def _drop_stale_entries(draft: SimpleNamespace, droppable: Sequence[ScheduleEntry]) -> None:
    """Drop those of these entries of the schedule whose field is gone."""
    draft.schedule = tuple(
        entry for entry in draft.schedule if entry not in droppable or is_path(draft, entry.field)
    )


def _drop_stale_rules(draft: SimpleNamespace, droppable: Sequence[Option]) -> None:
    """Drop those of these rules whose field is gone. Any other such rule is a fault."""
    kept = still_apply(draft, draft.house_rules)
    draft.house_rules = [r for r in draft.house_rules if r in kept or r not in droppable]
