rulesets: [{ name: safe, extends: hex-endurance, set: { check.highestFails: false } }]
swimmers: { hero: { con: 20 } }
sea: { current: { uniform: [-1 kn, 1 kn], step: 0.1 kn } }
distances: [1 mi]
