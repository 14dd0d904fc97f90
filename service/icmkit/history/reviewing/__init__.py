"""Review the hands that a player played: the decisions, the leaks and the luck."""
