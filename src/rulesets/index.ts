import { firstEditionStyle } from "./1e-style/index.js";
import type { Ruleset } from "./contract.js";
import { hexEndurance } from "./hex-endurance/index.js";

export const BUILT_IN: readonly Ruleset[] = [firstEditionStyle, hexEndurance];
