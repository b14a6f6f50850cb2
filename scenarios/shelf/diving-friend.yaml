name: diving-friend
summary: A friend dives again and again for someone who has gone under alive.
fields:
  sea.friendNear: { default: yes, meaning: Someone is near enough to dive }
settings:
  diveTakes: { value: 1 min, standing: assumed, meaning: Time for one dive }
  findsInShallows: { value: 50%, standing: assumed, meaning: The chance that a dive succeeds in shallow water }
  findsInDeep: { value: 20%, standing: assumed, meaning: The chance that a dive succeeds in deep water }
rules:
  - name: a friend dives
    while: sunk and friendNear
    every: diveTakes
    do: if chance(if depth = deep then findsInDeep else findsInShallows) then rescue
