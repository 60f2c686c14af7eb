"""Replays: recording games, storing them by name, showing and verifying them."""
