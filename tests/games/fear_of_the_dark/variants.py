COVERING = [{}, {"difficulty": "easy", "exit": "last_room"}, {"difficulty": "hard"}]

UNOBSERVED = {
    "table.rooms.tile": "only a laid tile's name, since its cells and doors are the room's own",
}
