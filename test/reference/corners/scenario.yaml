rulesets:
  - { name: brisk, extends: 1e-style, set: { yardsPerMove: 6, keepGearFor: 20 min } }
  - {
      name: shedding,
      extends: hex-endurance,
      set: { canShedArmour: true, sustainedRoundsAtCon12: 40, factors.fins: 1.5 },
    }
swimmers:
  guard: { str: 12, con: 5, wis: 7, metalArmour: true }
  diver:
    {
      str: { normal: { mean: 12, sd: 1 }, min: 11, max: 13 },
      con: 6,
      encumbrance: light,
      fins: true,
      greased: true,
    }
  cook: { str: 9, con: 8, wis: 12, trained: false, plan: tread }
plan:
  - { pace: sprint, for: 1 min }
  - { rest: 10 min }
  - { pace: fast, to: 40 yd }
  - { rest: 1 day }
  - { pace: steady }
distances: [100 yd, 700 yd, 12 mi]
sweep:
  sea.wind: [0, 7]
