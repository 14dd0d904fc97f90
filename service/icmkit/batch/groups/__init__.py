"""Snapshots in columns: as lists, or as a row for each player, in memory and in files."""
