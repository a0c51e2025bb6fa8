"""Giving standing orders, and hearing what they did."""
