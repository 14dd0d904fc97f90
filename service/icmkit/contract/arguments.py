"""The values that Python callers may pass, and their conversion to what JSON would give."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol, SupportsFloat

import numpy as np

from icmkit.contract.amounts import PLAIN_NUMBER_TYPES

_MAX_NESTING = 4  # No request nests deeper, and a list that holds itself must not recurse forever.


class ArrayLike(Protocol):
    """A NumPy array, or a pandas, Polars or Arrow column or table."""

    def __array__(self) -> np.ndarray[Any, Any]: ...


AmountLike = SupportsFloat | str
AmountsLike = Sequence[AmountLike] | ArrayLike
IntegersLike = Sequence[int] | ArrayLike
TextsLike = Sequence[str] | ArrayLike
RowsLike = Sequence[Mapping[str, Any]] | ArrayLike


def as_json_value(value: Any, nesting: int = 0) -> Any:
    """Return lists for arrays, Series and tuples, and a list of rows for a pandas DataFrame.

    >>> as_json_value({"stacks": np.array([3, 1]), "seats": (np.int64(0), 1)})
    {'stacks': [3, 1], 'seats': [0, 1]}
    """
    if nesting > _MAX_NESTING:
        return value
    if hasattr(value, "itertuples"):
        value = value.to_dict("records")
    elif hasattr(value, "__array__"):
        array = np.asanyarray(value)
        # Times would become counts of nanoseconds, and pass for amounts.
        value = array.astype(str).tolist() if array.dtype.kind in "mM" else array.tolist()
    if isinstance(value, Mapping):
        return {str(key): as_json_value(each, nesting + 1) for key, each in value.items()}
    if not isinstance(value, list | tuple):
        return value
    if PLAIN_NUMBER_TYPES.issuperset(map(type, value)):
        return list(value)
    return [as_json_value(each, nesting + 1) for each in value]
