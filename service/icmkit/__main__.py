"""Lets `python -m icmkit` stand in for the `icmkit` command."""

from icmkit.cli import main

if __name__ == "__main__":
    main(prog_name="icmkit")
