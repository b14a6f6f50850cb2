rulesets: [../../reference/written/margin/margin.yaml]
swimmers: { a: { str: 10, con: 12, swim: 1d4 } }
sea: { wind: { weights: { calm: 1, rough: 2 } } }
distances: [100 yd]
