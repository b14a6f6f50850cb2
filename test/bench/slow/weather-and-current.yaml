swimmers: { crew: { str: 3d6, con: 3d6 } }
sea:
  wind: &odds { weights: { calm: 40, choppy: 30, rough: 20, storm: 10 } }
  changes:
    - { after: 1 h, wind: *odds }
    - { after: 3 h, wind: *odds, current: -0.3 kn }
    - { after: 8 h, wind: *odds }
distances: [1 mi]
