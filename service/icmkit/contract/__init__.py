"""What every calculation is declared with: `Operation`, request fields and result classes."""
