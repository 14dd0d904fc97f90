"""The work of `icmkit review`."""
