"""Everyday calculators, each showing its steps."""
