swimmers:
  crew: { trained: 60%, metalArmour: 10%, encumbrance: { weights: { none: 4, light: 3, moderate: 2, heavy: 1 } } }
sea: { wind: { weights: { calm: 40, choppy: 30, rough: 20, storm: 10 } } }
distances: [100 yd, 0.25 mi, 1 mi, 21 mi]
