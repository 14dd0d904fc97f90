"""Read tables with any columns, for jobs on groups of players and on requests."""
