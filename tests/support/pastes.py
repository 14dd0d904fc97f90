"""Read a paste as a caller would, keeping only what the tests compare."""

from icmkit import InvalidInputError, importers


def read(text, **options):
    """Return the lists, or None if the text is refused, and each (line, code) that was reported."""
    try:
        reply = importers.read(text, **options).to_dict()
    except InvalidInputError as error:
        return None, [(fault.line, fault.code) for fault in error.faults]
    lists = {key: reply[key] for key in reply.keys() - {"format", "assumptions", "notes"}}
    return lists, [(note.get("line"), note["code"]) for note in reply["notes"]]
