"""Cards, ranges and their equity."""
