swimmers: { crew: { str: 3d6, con: 3d6 } }
sea: { wind: { weights: { calm: 40, choppy: 30, rough: 20, storm: 10 } } }
plan: [{ pace: sprint, to: 120 yd }, { rest: 5 min }, { pace: steady, to: 3 mi }, { rest: 1 day }, steady]
distances: [100 yd, 0.25 mi, 1 mi, 21 mi]
