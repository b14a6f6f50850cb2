# Can a strong swimmer cross the English Channel? It is 21 miles, and real crossings average about 13 hours.
# Shows: testing the rules against the world. Run it with --arrival for the time taken.
name: The Channel
swimmers:
  athlete: { str: 14, con: 14 } # assumed
distances: 21 mi
sweep:
  sea.wind: [calm, choppy, rough]
expect:
  - { ruleset: 1e-style, where: { sea.wind: choppy }, survival: { min: 95% } }
  - { ruleset: hex-endurance, p99: { max: 2 mi } }
