"""Decisions and money in a tournament, all valued by the one ICM engine."""
