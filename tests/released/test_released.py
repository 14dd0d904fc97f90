"""What was released keeps working.

`replies.ndjson` and `contract.ndjson` were recorded from release b266487. Change a recorded line
only to correct a wrong result. A range's `hands` is not recorded as required, since a request can
ask to leave it out. The recorded replies hold that every released request still gets it.
"""

from dataclasses import fields

import pytest

import icmkit
from icmkit import errors
from icmkit.cli import main
from icmkit.settings import Settings
from tests.released.outlines import list_breaks, outline_contract, send
from tests.released.records import read_lines

RECORDS = read_lines("replies.ndjson")


@pytest.mark.parametrize("record", RECORDS, ids=lambda record: record["request"]["path"])
def test_a_released_reply_is_kept(api, record):
    assert list(list_breaks(record["response"], send(api.client, record["request"]))) == []


def test_the_released_contract_is_kept(api):
    released = dict(read_lines("contract.ndjson"))

    assert list(list_breaks(released, outline_contract(api.contract))) == []


@pytest.mark.parametrize(
    ("current", "breaks"),
    [({"a": [1.0, 2], "b": 0}, 0), ({"a": [1.0001, 2.0]}, 2), ({"a": [1.0]}, 1), ({}, 1)],
)
def test_only_an_addition_is_no_break(current, breaks):
    assert len(list(list_breaks({"a": [1.0, 2]}, current))) == breaks


@pytest.mark.parametrize(
    ("module", "names"),
    [
        (icmkit, "AccuracyError Fault IcmkitError InvalidInputError prize_equity __version__"),
        (errors, "AccuracyError Fault IcmkitError InputError InvalidInputError MOST_FAULTS Path"),
        (errors, "OversizedInputError UnreadableInputError pointer_to quoted refusal"),
    ],
)
def test_the_released_python_names_are_kept(module, names):
    assert [name for name in names.split() if not hasattr(module, name)] == []


@pytest.mark.parametrize(
    ("command", "flags"),
    [
        ("serve", "--host --port --workers"),
        ("run", "--kind --decimal-mark"),
        ("batch", "--out --prizes --rules --decimal-mark --scheduler"),
        ("openapi", ""),
    ],
)
def test_the_released_flags_are_kept(command, flags):
    offered = {flag for option in main.commands[command].params for flag in option.opts}

    assert set(flags.split()) <= offered


def test_the_released_settings_are_kept_in_their_order():
    released = (
        "host port workers max_body_bytes max_batch_bytes max_heavy_requests stall_seconds "
        "shutdown_seconds cors_origins log_level"
    )

    assert " ".join(setting.name for setting in fields(Settings)).startswith(released)
