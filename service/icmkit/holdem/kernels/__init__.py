"""The seven-card evaluator, and the loops that enumerate and sample showdowns."""
