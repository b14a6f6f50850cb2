swimmers: { crew: { move: { weights: { 6: 1, 9: 1, 12: 4 } }, fins: 10% } }
sea:
  wind: { weights: { 2: 3, 4: 2, 6: 1 } }
  current: { uniform: [-1 kn, 1 kn], step: 0.5 kn }
  changes: [{ after: 6 h, current: 0 }]
rescueAfter: 18 h
distances: [1 mi, 10 mi]
