"""Stacks and prizes from whatever a person pastes."""
