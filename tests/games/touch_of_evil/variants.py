"""Each mode, basic and advanced, at its smallest, middle and largest table."""

COVERING = [
    {"mode": mode, "players": players, **size, **rules}
    for mode, tables in {
        "competitive": [(2, {}), (4, {}), (8, {})],
        "cooperative": [(2, {}), (4, {}), (8, {})],
        "teams": [(4, {}), (6, {"team_size": 3}), (8, {"team_size": 4})],
    }.items()
    for players, size in tables
    for rules in ({}, {"advanced": True, "showdown_chart": True})
]

UNOBSERVED = {
    "secrets.hand": "a third copy of an Event shows as a second",
    "table.heroes.gear": "copies of an Item are not counted, and only its nearest carrier is named",
    "table.dealt.card": "of three face-up Secrets under one Elder, the middle one is left out",
    "table.dealt.peekers": "of three face-down Secrets, the middle one is left out",
    "secrets.known": "of three Secrets seen under one Elder, the middle one is left out",
    "table.world": "a Villain's Combat above 12 shows as 12",
    "table.places.clues": "more than 6 Investigation in a space shows as 6",
}
