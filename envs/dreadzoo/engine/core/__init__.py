"""What a game is written in: chance, the agenda, actions, sets and `Game`."""
