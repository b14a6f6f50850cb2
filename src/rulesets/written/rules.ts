// Turns rules and their statements into closures.
import { fail } from "../../values/faults.js";
import { quote } from "../../values/problem.js";
import { SCORES } from "../contract.js";
import { type Ending, RESCUED } from "../play.js";
import { exact } from "./arithmetic.js";
import type { Base } from "./base.js";
import type { Machine } from "./machine.js";
import { type Assignment, PASSING, type Rule, type Statement } from "./program.js";
import type { Timer } from "./timer.js";

/** Gives the swim's ending, if it ends it. */
export type Action = () => Ending | undefined;

/** Whole numbers are exact well past the first. The second keeps a round's move within what positions can hold. */
const LARGEST = { kept: 1e15, passing: 1e6 };

export function inTurn(actions: readonly Action[]): Action {
  if (actions.length === 1) return actions[0]!;
  return () => {
    for (let at = 0; at < actions.length; at++) {
      const ending = actions[at]!();
      if (ending !== undefined) return ending;
    }
    return undefined;
  };
}

export function actionOf(rule: Rule, timer: Timer | undefined, machine: Machine, base: Base): Action {
  const { formulas } = base;
  const sequence = (statements: readonly Statement[]): Action => inTurn(statements.map(statementAction));

  function statementAction(statement: Statement): Action {
    switch (statement.does) {
      case "set":
        return assignment(statement);
      case "let":
        return naming(statement);
      case "end":
        return () => {
          machine.run?.deeds.push(statement.ending === RESCUED ? "they are rescued" : "they drown");
          return statement.ending;
        };
      case "surface":
        return () => {
          if (!machine.body.sunkFrom) return undefined;
          const cameUp = base.surface();
          return void machine.run?.deeds.push(cameUp ? "they surface" : "they try to surface, and stay under");
        };
      case "branch": {
        const [test, yes, no] = [formulas.of(statement.test), sequence(statement.yes), sequence(statement.no)];
        return () => (test() === 1 ? yes() : no());
      }
    }
  }

  function assignment(statement: Assignment): Action {
    const { name, at } = statement;
    const [formula, present, write] = [formulas.of(statement.value), machine.reader(name), machine.writer(name)];
    const largest = PASSING.includes(name as never) ? LARGEST.passing : LARGEST.kept;
    // At entry the base has yet to see the swimmer.
    const score = rule.at === "entry" ? undefined : SCORES.find((one) => one === name);
    return () => {
      const value = exact(formula());
      if (!(Math.abs(value) <= largest)) fail(at, `${quote(name)} has grown too large to hold`);
      if (rule.startsTrack) machine.run?.deeds.push(`starts at ${machine.show(statement, value)}`);
      else if (machine.run && value !== present()) machine.run.changes.set(name, machine.show(statement, value));
      write(value);
      if (score) base.setScore(score, value);
      return undefined;
    };
  }

  function naming(statement: Assignment): Action {
    const [formula, spread] = [formulas.of(statement.value), formulas.spread(statement.value)];
    const place = machine.scratchOf(statement.name);
    return () => {
      machine.unrolled[place] = spread() ?? undefined;
      if (machine.unrolled[place]) return undefined;
      machine.scratch[place] = exact(formula());
      machine.run?.changes.set(statement.name, machine.show(statement, machine.scratch[place]));
      return undefined;
    };
  }

  const holds = rule.while && formulas.of(rule.while);
  const act = sequence(rule.do);
  const { name } = rule;
  const routine = rule.at === "round" && !timer;

  function told(): Ending | undefined {
    try {
      machine.run = { name: `${name}, its timer`, routine, rolled: false, changes: new Map(), deeds: [] };
      if (timer && !timer.isDue()) return undefined;
      machine.run = { ...machine.run, name, rolled: false };
      const ending = act();
      machine.dice.ruleRan!(machine.run);
      return ending;
    } finally {
      machine.run = undefined;
    }
  }

  return () => {
    if (holds && holds() === 0) return void timer?.lapse();
    if (machine.dice.ruleRan) return told();
    return !timer || timer.isDue() ? act() : undefined;
  };
}
