"""The networks that are trained, and their optimisers. `dreadzoo.bots` plays them without torch."""
