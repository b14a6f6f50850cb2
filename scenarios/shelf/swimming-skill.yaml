name: swimming-skill
summary: A swimmer's skill helps with every check, and makes them faster.
fields:
  skill: { default: 0, meaning: Ranks in swimming }
settings:
  bonusPerRank: { value: 1, standing: assumed, meaning: Added to every check for each rank of skill }
  speedPerRank: { value: 5%, standing: assumed, meaning: More speed for each rank of skill }
set:
  check.modifier: check.modifier + floor(skill * bonusPerRank)
rules:
  - name: a better stroke
    while: not sunk
    do: speedFactor *= max(0, 1 + skill * speedPerRank)
