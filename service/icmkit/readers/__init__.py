"""Turn bytes and text, as people and programs write them, into values."""
