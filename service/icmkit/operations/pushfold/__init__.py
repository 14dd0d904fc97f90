"""Push/fold solutions, charts and reshoves."""
