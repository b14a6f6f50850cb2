swimmers: { crew: { str: 4d6dl1, con: 4d6dl1 } }
sea: { wind: { uniform: [0, 5] } }
plan: [{ pace: fast, to: 2 mi }, { rest: 1 day }, { pace: burst, for: 5 min }, steady]
distances: [500 yd, 30 mi]
