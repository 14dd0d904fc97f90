"""Everyday arithmetic, in exact fractions, with its steps."""
