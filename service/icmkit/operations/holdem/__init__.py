"""Hold'em equity, outs and starting hands."""
