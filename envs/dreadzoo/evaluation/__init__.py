"""Scoring bots, with intervals."""
