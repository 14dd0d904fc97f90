"""Speed targets, each a ratio of two measurements from one run. `make bench` runs them."""
