"""Offers, resolutions and peace terms: drafting them, and what they would do."""
