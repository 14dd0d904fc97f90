"""Deals, bubbles, bounties, payout tables and pasted input."""
