rulesets: [1e-style]
swimmers: { a }
plan: [{ pace: burst, to: 20 mi }, { rest: 1 day }, { pace: steady }]
distances: [30 mi]
