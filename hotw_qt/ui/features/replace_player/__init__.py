"""Giving a seat to somebody else."""
