rulesets: [../../reference/written/margin/margin.yaml]
swimmers: { commoner: { str: 10, con: 10, wis: 10, swim: 1d2-1 } }
sea: { wind: { weights: { calm: 1, rough: 2 } } }
distances: [100 ft, 100 yd]
