"""The Independent Chip Model's kernels. docs/methods.md derives them."""
