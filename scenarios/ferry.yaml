# The ferry sinks 350 yards from the bank. Which way of swimming gets the whole party across?
# Shows: a party from its spreadsheet, named plans, and a bound on the party. Run it with --party.
name: The ferry
swimmers: ferry.csv
plans:
  dash: [{ pace: sprint, for: 2 min }, { pace: steady }]
  late dash: [{ pace: steady, to: 150 yd }, dash]
sea:
  wind: { weights: { calm: 3, choppy: 1 } } # assumed odds
distances: 350 yd
sweep: { plan: [steady, dash, late dash] }
expect:
  - { ruleset: hex-endurance, where: { plan: dash }, all_survive: { min: 80% }, expected_lost: { max: 0.2 } }
