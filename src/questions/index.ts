import { check } from "./check/index.js";
import { compare } from "./compare/index.js";
import { rules } from "./rules/index.js";
import { run } from "./run/index.js";
import { screen } from "./screen/index.js";
import { sensitivity } from "./sensitivity/index.js";
import { table } from "./table/index.js";
import { trace } from "./trace/index.js";
import { tune } from "./tune/index.js";

/** In the order that a newcomer needs them. */
export const QUESTIONS = { run, trace, compare, table, screen, check, tune, sensitivity, rules };
