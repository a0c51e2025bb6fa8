"""Thinking and simulating in other processes."""
