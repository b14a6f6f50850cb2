# No published text stands behind this file, so every number in it is assumed.
name: 3e-style
summary: A swimming check in every round, in the third edition's manner, for short crossings.
round: 6 s
fields:
  swimBonus: { default: 0, meaning: "Added to the swimming check, with the Str modifier" }
settings:
  swimTarget:
    value: { by: wind, 0-2: 10, 3-6: 15, 7+: 20 }
    standing: assumed
    meaning: What the swimming check must reach
  stroke: { value: 15 ft, standing: assumed, meaning: Distance swum on a success }
  sinksAt: { value: 5, standing: assumed, meaning: A miss by this much takes the swimmer under }
  breathPerCon: { value: 6 s, standing: assumed, meaning: Breath for each point of Con }
  gaspTarget:
    {
      value: 10,
      standing: assumed,
      meaning: "What the first Con check without breath must reach; then 1 more each round",
    }
  tiresEvery: { value: 1 min, standing: assumed, meaning: Time in the water between steps of fatigue }
  fatigueStep: { value: 1, standing: assumed, meaning: Off the swimming check for each step of fatigue }
tracks:
  fatigue: 0
  under: 0 # rounds with the head under water
rules:
  - name: tires
    every: tiresEvery
    do: fatigue += fatigueStep
  - name: out of breath
    while: under * 1 round >= con * breathPerCon
    do:
      - let gasps = under - ceil(con * breathPerCon / 1 round)
      - if d20 + floor((con - 10) / 2) < gaspTarget + gasps then drown "out of breath"
  - name: swimming check
    do:
      - let margin = d20 + floor((str - 10) / 2) + swimBonus - fatigue - swimTarget
      - if margin >= 0 then under = 0 else if under > 0 or margin <= -sinksAt then under += 1
      - if margin >= 0 and pace != tread then gain = stroke
