rulesets:
  - { name: cold 1e, extends: 1e-style, with: [../../reference/written/cold-water/cold-water.yaml] }
  - { name: cold hex, extends: hex-endurance, with: [../../reference/written/cold-water/cold-water.yaml] }
swimmers: { crew: { str: 3d6, con: 3d6 } }
sea: { wind: { weights: { calm: 40, choppy: 30, rough: 20, storm: 10 } }, cold: yes }
distances: [100 yd, 0.25 mi, 1 mi, 21 mi]
