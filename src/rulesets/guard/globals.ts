import { Problem } from "../../values/problem.js";

const noChance = (name: string) => (): never => {
  throw new Problem(`it calls ${name}(); take all chance from \`dice\`, as in dice.roll("luck", die("1d100"))`);
};
const noClock = (name: string) => (): never => {
  throw new Problem(`it reads the clock with ${name}(); count rounds in the condition instead`);
};

/** What these names mean inside a plug-in. The rest of the program keeps the real ones. */
export const GLOBALS = {
  Math: Object.create(Math, { random: { value: noChance("Math.random") } }),
  crypto: { getRandomValues: noChance("crypto.getRandomValues"), randomUUID: noChance("crypto.randomUUID") },
  performance: { now: noClock("performance.now") },
  Date: new Proxy(Date, {
    apply: noClock("Date"),
    construct: (date, given, made) =>
      given.length > 0 ? Reflect.construct(date, given, made) : noClock("new Date")(),
    get: (date, name) => (name === "now" ? noClock("Date.now") : Reflect.get(date, name)),
  }),
};
