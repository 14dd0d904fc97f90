"""Many snapshots in one go. Every file format comes down to these rows and results."""
