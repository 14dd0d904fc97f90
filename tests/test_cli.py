import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from icmkit.batch.operations import OPERATIONS
from icmkit.cli import main, options
from icmkit.cli.interrupts import unwrapping_interrupts
from icmkit.core.worksheet import TOURNAMENT, WORKSHEET
from icmkit.importers.formats import KINDS
from icmkit.parsing.numbers import DECIMAL_MARKS
from tests.support.server import clean_environment

SUBJECTS = {"bankroll", "batch", "calculators", "holdem", "icm", "importers", "pushfold"}
HEAVY = {"dask", "flask", "gunicorn", "marshmallow", "numba", "numpy", "pyarrow", "tournament"}
LIST_MODULES = """
import atexit, sys
from icmkit.cli import main
atexit.register(lambda: print(*sys.modules, file=sys.stderr))
main()
"""


def run(*arguments, **settings):
    return CliRunner().invoke(main, list(map(str, arguments)), **settings)


def list_heavy_modules(*arguments, body=None):
    command = [sys.executable, "-c", LIST_MODULES, *arguments]
    done = subprocess.run(command, input=json.dumps(body), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return {name.removeprefix("icmkit.") for name in done.stderr.split()} & (SUBJECTS | HEAVY)


@pytest.mark.parametrize("command", ["", *main.commands])
def test_help_loads_nothing_heavy(command):
    assert list_heavy_modules(*command.split(), "--help") == set()


@pytest.mark.parametrize(
    ("name", "loaded"),
    [
        ("equity", {"icm", "numba"}),
        ("calculators/pot-odds", {"calculators"}),
        ("equity/batch", {"batch", "icm", "numba", "pyarrow"}),
    ],
)
def test_run_loads_only_what_it_uses(app, name, loaded):
    found = list_heavy_modules("run", name, body=OPERATIONS[name].example)

    assert found == {"marshmallow", "numpy", *loaded}


@pytest.mark.parametrize(
    ("cause", "raised"), [(KeyboardInterrupt, KeyboardInterrupt), (MemoryError, SystemError)]
)
def test_an_interrupt_that_a_kernel_wraps_is_still_an_interrupt(cause, raised):
    inner = SystemError()
    inner.__cause__ = cause()

    with pytest.raises(raised), unwrapping_interrupts():
        raise SystemError from inner


def test_the_catalog_lists_each_operation_by_its_own_name():
    assert [operation.name for operation in OPERATIONS.values()] == list(OPERATIONS)


def test_the_options_offer_the_choices_that_requests_take():
    offered = (options.DECIMAL_MARKS.choices, options.KINDS.choices, options.RULES.choices)

    assert offered == (DECIMAL_MARKS, KINDS, (TOURNAMENT, WORKSHEET))


@pytest.mark.parametrize("name", OPERATIONS)
def test_run_prints_what_the_service_replies(api, name):
    operation = OPERATIONS[name]
    method = "POST" if operation.takes_input else "GET"
    body = operation.example.get("text") or json.dumps(operation.example)

    result = run("run", name, input=body)

    served = api.client.open(
        operation.path, method=method, data=body, content_type="application/json"
    )
    assert (result.exit_code, result.stdout_bytes) == (0, served.data + b"\n")


def test_run_reads_a_file_as_powershell_saves_it(tmp_path):
    path = tmp_path / "request.json"
    path.write_text('{"stacks": [3, 1],\r\n"prizes": [70, 30]}\r\n', "utf-16")

    assert json.loads(run("run", "/equity", path).stdout)["players"][0]["equity"] == 60


@pytest.mark.parametrize(
    ("text", "status"),
    [("{", 400), ("{}", 422), (" " * 2000, 413)],
    ids=["broken", "invalid", "large"],
)
def test_run_reports_a_problem_on_standard_error(text, status):
    result = run("run", "equity", input=text, env={"ICMKIT_MAX_BODY_BYTES": "1024"})

    assert (result.exit_code, result.stdout, json.loads(result.stderr)["status"]) == (1, "", status)


def test_run_lists_the_operations_for_an_unknown_one():
    result = run("run", "equities")

    assert result.exit_code == 2
    assert "compare-snapshots" in result.stderr


def test_serve_names_a_port_that_is_taken(server):
    command = [sys.executable, "-m", "icmkit", "serve", "--port", str(server.port)]

    done = subprocess.run(
        command, env=clean_environment(), capture_output=True, text=True, timeout=120
    )

    assert done.returncode == 1
    assert f"{server.port}" in done.stderr
    assert "in use" in done.stderr
