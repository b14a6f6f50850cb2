swimmers: { crew }
sea:
  {
    wind: { weights: { calm: 40, choppy: 30, rough: 20, storm: 10 } },
    current: -0.2 kn,
    changes: [{ after: 2 h, wind: storm }],
  }
distances: [100 yd, 0.25 mi, 1 mi, 21 mi]
