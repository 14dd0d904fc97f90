"""The Independent Chip Model (Malmuth-Harville)."""
