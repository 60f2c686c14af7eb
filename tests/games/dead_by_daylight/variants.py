"""Every mode with every player count, with the other options spread over them."""

UNOBSERVED = {
    "table.pieces.announced": "raw has no announcement for the Killer, who never makes one",
    "table.pieces.room": "raw shows no rooms during the setup, when no piece is on the board",
    "table.spent": "raw has no Wait card for a Survivor, who never holds one",
}

COVERING = [
    {},
    {"players": 4, "table_talk": True, "killer": "hag"},
    {"players": 3, "map": "autohaven_wreckers", "survivors": "nea,ace"},
    {"mode": "bloodweb"},
    {"mode": "bloodweb", "players": 4, "killer": "trapper,doctor"},
    {"mode": "bloodweb", "players": 3, "table_talk": True},
    {"mode": "devout", "map": "macmillan_estate"},
    {"mode": "devout", "players": 4},
    {"mode": "devout", "players": 3, "killer": "hag,hillbilly,wraith"},
]
