"""Pure functions and the rules for their input. Nothing here knows of HTTP or JSON."""
