"""Take nulls, digit strings and tiers out of a request while it is repaired, and put them back."""

from contextlib import contextmanager

from icmkit.batch.rows import BatchSnapshot
from icmkit.contract.fields import WholeNumber


@contextmanager
def plainly_spelt(schema, body):
    given = dict(body)
    spell_plainly(schema, body)
    yield
    for name, value in given.items():
        if value is None:
            body.setdefault(name, None)
        elif isinstance(value, str) and isinstance(schema.fields[name], WholeNumber):
            body[name] = str(int(body[name])) if name in body else None
        elif are_tiers(name, value) and name in body:
            places = enumerate(body[name], 1)
            body[name] = [{"first_place": place, "amount": amount} for place, amount in places]


def are_tiers(name, value):
    return name == "prizes" and isinstance(value[0], dict)


def spell_plainly(schema, body):
    for name, value in list(body.items()):
        field = schema.fields[name]
        if value is None:
            del body[name]
        elif are_tiers(name, value):
            body[name] = [tier["amount"] for tier in value]
        elif isinstance(field, WholeNumber) and isinstance(value, str):
            body[name] = min(max(int(value), field.minimum), field.maximum)
        elif name == "seats":
            body[name] = list(dict.fromkeys([min(int(seat), 99_999) for seat in value] + [0, 1]))
            del body[name][len(value) :]
        elif hasattr(field, "schema") or name == "snapshots":
            for row in value if isinstance(value, list) else [value]:
                spell_plainly(getattr(field, "schema", BatchSnapshot()), row)
