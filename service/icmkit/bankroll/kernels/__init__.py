"""Simulated careers, which keep a few figures for each player and no path."""
