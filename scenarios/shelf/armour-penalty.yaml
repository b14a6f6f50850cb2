# For a game in which armour hinders a swimmer. Under the built-in rules, `metalArmour: yes` sinks them outright.
name: armour-penalty
summary: Armour makes every check harder, and slows the swimmer.
fields:
  armour: { of: [none, leather, chain, plate], meaning: What the swimmer wears }
settings:
  armourPenalty:
    value: { by: armour, none: 0, leather: 1, chain: 4, plate: 6 }
    standing: assumed
    meaning: Taken off every check
  dragPerPoint: { value: 5%, standing: assumed, meaning: Speed lost for each point of the armour's penalty }
set:
  check.modifier: check.modifier - armourPenalty
rules:
  - name: armour drags
    while: not sunk
    do: speedFactor *= max(0, 1 - armourPenalty * dragPerPoint)
