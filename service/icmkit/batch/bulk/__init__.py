"""Any calculation for many requests at once. It all follows from the calculation's `Operation`."""
