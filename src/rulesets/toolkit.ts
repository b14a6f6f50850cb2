// All that a ruleset of someone else's can import from "swimlab". The workbench offers a plug-in the same.
export { type Die, die } from "../values/dice/die.js";
export { kind } from "../values/kinds.js";
export { roundDown, roundUp } from "../values/rounding.js";
export {
  type Condition,
  type Dice,
  defineRuleset,
  drowns,
  goesUnder,
  type Rules,
  type Ruleset,
  type Setting,
  type Sinking,
  setting,
} from "./contract.js";
export type { Pace, Sea, Swimmer } from "./world.js";
