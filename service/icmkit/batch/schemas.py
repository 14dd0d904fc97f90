"""One schema for batches that differ, as an export's parts and a text file's chunks do."""

from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from itertools import chain
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from icmkit.batch.cells import JSON, TEXT, as_json, as_text, mark_as_json
from icmkit.errors import quoted, refusal

_READS_AS = b"reads as"
_PLAIN_INTEGER = r"^(0|-?[1-9][0-9]{0,17})$"


def describe_text(name: str, text: Any, *, has_floats: bool) -> Any:
    """Return the field of a CSV column, with the type of number that would lose nothing.

    The cells stay text until every chunk has been seen, since beside 007 even 12 is text.
    """
    others = text.filter(pc.invert(pc.match_substring_regex(text, _PLAIN_INTEGER)))
    kind = pa.null() if text.null_count == len(text) else TEXT if len(others) else pa.int64()
    with suppress(pa.ArrowException):
        floats = has_floats and len(others) and others.cast(pa.float64())
        if floats and as_text(floats).equals(others) and pc.all(pc.is_finite(floats)).as_py():
            kind = pa.float64()
    return pa.field(name, TEXT, metadata={_READS_AS: str(kind)})


def share_schema(schemas: Collection[Any]) -> Any:
    """Return a schema for all of these. A column whose types have no wider one becomes text."""
    types = dict.fromkeys(merge_orders(each.names for each in schemas), pa.null())
    for field in chain.from_iterable(schemas):
        written = (field.metadata or {}).get(_READS_AS)
        kind = pa.type_for_alias(written.decode()) if written else field.type
        types[field.name] = _share_type(types[field.name], kind)
    return pa.schema((name, TEXT if kind == pa.null() else kind) for name, kind in types.items())


def merge_orders(orders: Iterable[Sequence[str]]) -> list[str]:
    """Return all the names, with each new one just before the known one that it precedes.

    >>> merge_orders([["a_1", "error"], ["a_1", "a_2", "error"]])
    ['a_1', 'a_2', 'error']
    """
    merged: list[str] = []
    for names in orders:
        known, before, new = set(merged), {}, list[str]()
        for name in names:
            if name in known:
                before[name], new = new, []
            else:
                new.append(name)
        merged = [each for name in merged for each in (*before.get(name, ()), name)] + new
    return merged


def _share_type(*kinds: Any) -> Any:
    if len(distinct := set(kinds) - {pa.null()}) < 2:
        return next(iter(distinct), pa.null())
    if JSON in kinds:
        return JSON
    plain = [kind.value_type if pa.types.is_dictionary(kind) else kind for kind in kinds]
    if pa.uint64() in plain and any(map(pa.types.is_signed_integer, plain)):
        return TEXT
    for pair in kinds, plain:
        with suppress(pa.ArrowException):
            schemas = [pa.schema({"": kind}) for kind in pair]
            return pa.unify_schemas(schemas, promote_options="permissive").types[0]
    return TEXT


def conform(rows: Any, schema: Any) -> Any:
    """Return a record batch under the shared schema, with nulls for the columns that it lacks."""
    if rows.schema.equals(schema):
        return rows
    given = dict(zip(rows.schema.names, rows.columns, strict=True))
    columns = [_cast(given.get(field.name), field, len(rows)) for field in schema]
    return pa.record_batch(columns, schema=schema)


def _cast(values: Any, field: Any, count: int) -> Any:
    if values is None or values.type == pa.null():
        return pa.nulls(count, field.type)
    if values.type == field.type:
        return values
    if field.type == JSON:
        return mark_as_json(as_json(values))
    if pa.types.is_integer(values.type) and pa.types.is_decimal(field.type):
        values = as_text(values)  # Arrow's direct cast asks for more digits than it needs.
    try:
        return as_text(values) if field.type == TEXT else values.cast(field.type)
    except pa.ArrowException:
        if values.null_count == count:
            return pa.nulls(count, field.type)
        detail = (
            f"The column {quoted(field.name)} is {values.type} in some rows, which do not fit the "
            f"{field.type} of others. Export it with one type."
        )
        raise refusal("wrong_type", detail) from None
