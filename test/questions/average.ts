import { workspace } from "../helpers.js";

// Under hex-endurance, Str and Con 12 swims 423.75 yd before the first check, and each pass buys 93.75 yd more.
export const AVERAGE = "swimmers: { average: { str: 12, con: 12 } }\ndistances: [500 yd]\n";
export const average = (more = "") => workspace({ "s.yaml": AVERAGE + more });
export const CON_12_REACHES_72000 = 0.703693912375;
