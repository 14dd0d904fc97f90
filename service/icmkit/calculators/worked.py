"""What the calculators share: exact input, and a reply with its steps."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import Any

import numpy as np

from icmkit.calculators.steps import exact
from icmkit.contract.results import Calculation, Document, list_of, note, text


class Worked(Calculation):
    """A calculation that shows its arithmetic."""

    steps = list_of(text(), "The arithmetic, line by line, with figures rounded to be read.")


def worked(
    calculate: Callable[..., Any],
    assumptions: Sequence[str],
    optional: Mapping[str, str] | None = None,
) -> Callable[..., Document]:
    """Make a `compute` from a function of fractions. `optional` has what each such field adds."""

    def compute(**fields: Any) -> Document:
        result = calculate(**{name: _to_fractions(value) for name, value in fields.items()})
        notes = [
            note("not_given", f"Give {name!r} for {figure}.", name)
            for name, figure in (optional or {}).items()
            if fields[name] is None
        ]
        return {**_to_json(result), "assumptions": assumptions, "notes": notes}

    return compute


def _to_fractions(value: Any) -> Any:
    if isinstance(value, np.ndarray):
        return list(map(exact, value.tolist()))
    return exact(value) if isinstance(value, float) else value


def _to_json(value: Any) -> Any:
    value = value._asdict() if hasattr(value, "_asdict") else value
    if isinstance(value, dict):
        return {name: _to_json(item) for name, item in value.items()}
    if isinstance(value, list):
        return list(map(_to_json, value))
    return float(value) if isinstance(value, Fraction) else value
