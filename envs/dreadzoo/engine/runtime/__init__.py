"""Running games: the step, positions and views, and their batches."""
