"""Each calculation, declared once: its route, its schemas and what computes it."""
