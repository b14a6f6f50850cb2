swimmers: { crew: { str: 3d6, con: 3d6 } }
sea: { wind: storm, current: -0.5 kn }
distances: [100 yd, 0.25 mi, 1 mi, 21 mi]
