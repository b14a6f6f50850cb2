swimmers: { crew: { str: 3d6, con: 3d6 } }
sea:
  wind: { weights: { calm: 40, choppy: 30, rough: 20, storm: 10 } }
  changes:
    - { after: 10 min, wind: { weights: { 4: 3, 7: 1 } } }
    - { after: 6 h, wind: 5, current: 0.5 kn }
distances: [100 yd, 0.25 mi, 1 mi, 21 mi]
