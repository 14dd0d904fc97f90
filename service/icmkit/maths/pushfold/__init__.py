"""The push/fold game, its solver, and the charts and reshoves that come from them."""
