"""Bringing cards and empires from another variant."""
