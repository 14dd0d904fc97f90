"""The base of every request schema, which reports all faults at once."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from difflib import get_close_matches
from functools import cache
from itertools import chain, islice
from typing import Any, TypeVar, cast

from marshmallow import EXCLUDE, Schema, ValidationError

from icmkit.contract.amounts import count_faults, is_list
from icmkit.contract.fields import REQUIRED, JsonSchema, StrictField, describe_list
from icmkit.contract.rules import RULE_SETS, TOURNAMENT, RuledAmounts, RuleSet, rules_named_in
from icmkit.errors import MAX_FAULTS, Fault, InvalidInputError, quoted, refusal
from icmkit.text.json_text import read_json
from icmkit.text.wording import counted, kind_of

Fields = dict[str, Any]
Item = TypeVar("Item")

_MAX_KEY_LENGTH = 200


class Request(Schema):
    """A JSON object of strict fields."""

    shape = ""  # An example object, quoted in the fault when something else is sent.
    by_player: tuple[str, ...] = ()  # The list fields that must be as long as `stacks`.

    class Meta:
        unknown = EXCLUDE  # `read` refuses them itself, in order and with a suggestion.

    def __init__(self, rules: RuleSet = TOURNAMENT, **options: Any) -> None:
        super().__init__(**options)
        self.rule_set = rules
        for field in self.fields.values():  # Each instance has its own copies of the fields.
            if isinstance(field, RuledAmounts):
                field.rule = field.rule_in(rules)
            elif isinstance(field, Objects):
                field.schema = field.schema.under(rules)

    def under(self, rules: RuleSet) -> "Request":
        """Return this schema with its stacks and prizes checked by another rule set."""
        return _build_schema(type(self), rules.name)

    def read(self, document: object) -> Fields:
        """Return every field's value, or raise `InvalidInputError`."""
        if "rules" in self.fields and (rules := rules_named_in(document)) is not self.rule_set:
            return self.under(rules).read(document)
        if not isinstance(document, dict):
            wanted = f"a JSON object, such as {self.shape}" if self.shape else "a JSON object"
            raise refusal("wrong_type", f"Give {wanted}, not {kind_of(document)}.")
        faults: list[Fault] = []
        try:
            valid: Any = self.load(document)
        except ValidationError as error:
            error.__traceback__ = None  # A reference cycle, which would keep the request in memory.
            valid = error.valid_data
            for name, field_faults in error.normalized_messages().items():
                faults.extend(fault.under(name) for fault in field_faults)
        reported = {(fault.path, fault.code) for fault in faults}
        players = length_of(document, "stacks")
        miscounts = (count_per_player_faults(document, name, players) for name in self.by_player)
        between_fields = islice(
            chain(*miscounts, self.faults_between_fields(valid, document)), MAX_FAULTS
        )
        faults.extend(fault for fault in between_fields if (fault.path, fault.code) not in reported)
        if faults or not document.keys() <= self.fields.keys():
            raise InvalidInputError(chain(unknown_names(document, self.fields), faults))
        return dict(valid)

    def faults_between_fields(self, valid: Fields, document: Fields) -> Iterable[Fault]:
        """Yield the faults that involve several fields.

        `valid` holds the fields that passed their own checks; `document` is the request as sent.
        """
        return ()

    def missing_fault(self, name: str) -> Fault:
        """Return the `required` fault for an optional field that other input makes necessary."""
        return cast(StrictField, self.fields[name]).missing_fault().under(name)


@cache
def _build_schema(schema: Callable[[RuleSet], Request], rules_name: str) -> Request:
    return schema(RULE_SETS[rules_name])


class Objects(StrictField):
    """A list of objects of one schema."""

    def __init__(
        self,
        schema: Request,
        noun: str,
        max_count: int,
        description: str,
        *,
        min_count: int = 1,
        default: Any = REQUIRED,
    ) -> None:
        super().__init__(description, default=default)
        self.schema, self.noun, self.min_count, self.max_count = schema, noun, min_count, max_count

    def read(self, value: object) -> list[Fields]:
        return read_each(value, self.schema.read, self.noun, self.min_count, self.max_count)

    def describe(self) -> JsonSchema:
        return describe_list(self.schema, self.min_count, self.max_count)


def read_each(
    values: object, read: Callable[[object], Item], noun: str, min_count: int, max_count: int
) -> list[Item]:
    """Read every item of a list, or raise `InvalidInputError` with the faults of all."""
    if not is_list(values):
        raise refusal("wrong_type", f"Give the {noun}s as a list, not {kind_of(values)}.")
    faults = list(count_faults(len(values), noun, min_count, max_count))
    items = []
    for position, value in enumerate(values if len(values) <= max_count else ()):
        try:
            items.append(read(value))
        except InvalidInputError as error:
            faults.extend(fault.under(position) for fault in error.faults)
            if len(faults) >= MAX_FAULTS:
                break
    if faults:
        raise InvalidInputError(faults)
    return items


def unknown_names(given: Iterable[str], known: Mapping[str, object]) -> Iterator[Fault]:
    """Yield a fault for each name that is not known, with the nearest one that is."""
    for name in given:
        if name not in known:
            key = name[:_MAX_KEY_LENGTH]
            nearest = get_close_matches(key.lower(), known, n=1)
            remedy = f"Did you mean {nearest[0]!r}?" if nearest else f"Use {', '.join(known)}."
            yield Fault("unknown_field", f"{quoted(key)} is not a field here. {remedy}", (key,))


def length_of(document: object, name: str) -> int:
    """Return the length of the unchecked list `document[name]`, or 0 if there is no such list."""
    values = document.get(name) if isinstance(document, dict) else None
    return len(values) if is_list(values) else 0


def count_per_player_faults(document: object, name: str, players: int) -> Iterator[Fault]:
    """Yield a fault if the list `document[name]` does not have one item for each player."""
    count = length_of(document, name)
    if count and players and count != players:
        detail = f"The list has {counted(count, 'item')} for {counted(players, 'player')}."
        yield Fault("wrong_count", f"{detail} Give one for each player.", (name,))


def index_faults(index: int, players: int, *path: str | int) -> Iterator[Fault]:
    """Yield a fault if an index refers to no player."""
    if players and index >= players:
        detail = f"There is no player {index:,}. Give an index from 0 to {players - 1:,}."
        yield Fault("too_large", detail, path)


def read_request_json(raw: bytes) -> Any:
    """Parse a request, keeping its numbers' spelling if the rule set that it names checks that."""
    document = read_json(raw)
    if rules_named_in(document).checks_spelling:
        return read_json(raw, keep_spelling=True)
    return document
