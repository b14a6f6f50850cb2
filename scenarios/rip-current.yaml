# Caught in a rip 100 yards out. Is it worth sprinting?
# Shows: a head current, and a sweep of two keys.
name: Rip current
swimmers:
  bather: { str: 12, con: 3d6 }
distances: 100 yd
sweep:
  sea.current: -2 kn..0 kn step 0.5 kn
  plan: [steady, sprint]
expect:
  # Steady 1e-style swimming makes 1.8 kn, so no one gains on a rip of 2.
  - { ruleset: 1e-style, where: { sea.current: -2 kn, plan: steady }, p99: { max: 0 } }
