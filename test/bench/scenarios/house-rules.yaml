rulesets:
  - { name: cruel, extends: 1e-style, set: { conLostOnFailure: 1, seas.choppy.endsGrace: true, check.dice: 3d6 } }
  - { name: forgiving, extends: hex-endurance, set: { failuresAllowed: 1, penaltyPerCheck: 1, check.modifier: 2 } }
swimmers: { crew: { str: 3d6, con: 3d6 } }
sea: { wind: { weights: { calm: 40, choppy: 30, rough: 20, storm: 10 } } }
distances: [100 yd, 0.25 mi, 1 mi, 21 mi]
