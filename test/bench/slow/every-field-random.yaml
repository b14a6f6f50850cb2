swimmers:
  a:
    {
      move: { uniform: [1, 60] },
      trained: 60%,
      encumbrance: { uniform: [0, 100%], step: 1% },
      metalArmour: 9%,
      greased: 9%,
      fins: 9%,
      gills: 9%,
    }
sea:
  {
    wind: { uniform: [0, 12] },
    current: { uniform: [-2 kn, 2 kn], step: 0.01 kn },
    depth: { weights: { shallow: 1, deep: 1 } },
  }
distances: 1 mi
