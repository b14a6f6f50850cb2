rulesets: [srd-5e, { name: rough, extends: srd-5e, set: { difficulty: 13 } }]
swimmers: { crew: { con: 3d6 } }
distances: [1 mi, 21 mi]
