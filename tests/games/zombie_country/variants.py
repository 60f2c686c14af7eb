COVERING = [
    {},
    {"players": 1, "difficulty": "hard"},
    {"players": 1, "scenario": "town", "talk": "none"},
    {"players": 2, "talk": "none", "difficulty": "easy"},
    {"players": 2, "talk": "free", "streets": 2},
    {"players": 2, "talk_noise": True, "characters": ("burglar", "mechanic")},
    {"players": 3, "talk": "symbols", "symbols": 8, "scenario": "town", "streets": 1},
    {"players": 4, "talk": "free", "difficulty": "hard"},
    {"players": 4, "scenario": "town", "withdrawal_reward": 0.0},
    {"players": 1, "buildings": 3, "working_vehicles": True},
]

UNOBSERVED = {
    "table.counts": "An edit can put items inside an annex, which has no inside.",
    "secrets.believed": "Past 20 recalled items, further discards count only by their family, and "
    "an edit can put an item among discards that have none.",
    "table.wounded": "An edit can wound an enemy in a round without an attack.",
    "secrets.sure": "As for `believed`.",
    "table.ammo_spent": "As for `believed`.",
}
