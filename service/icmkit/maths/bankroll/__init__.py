"""Variance, downswings and the risk of ruin."""
