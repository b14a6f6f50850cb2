# How far does an ordinary crew get, in whatever weather comes?
# Shows: dice for scores, a weighted choice of weather, and several distances at once.
name: Open sea
swimmers:
  crew: { str: 3d6, con: 3d6 }
sea:
  wind: { weights: { calm: 40, choppy: 30, rough: 20, storm: 10 } } # assumed odds
distances: [100 yd, 0.25 mi, 1 mi, 21 mi]
