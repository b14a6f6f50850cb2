rulesets: [hex-endurance]
swimmers: { sailor }
distances: [10 yd..1000 yd step 10 yd]
sweep: { swimmer.str: 1..20, swimmer.con: 1..20, sea.wind: 1..5 }
