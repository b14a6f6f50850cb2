swimmers: { crew: { str: 4d6kh3, con: 4d6kh3 } }
sea: { wind: 1d8, current: 0.5 kn, changes: [{ after: 4 h, wind: 1d8 }] }
distances: [100 yd, 1 mi, 21 mi]
