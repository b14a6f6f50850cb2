// The options that a host acts on before it asks: they load the scenario, set up the lab, and say where files go.
import { type Asked, repeatable, single, toggle } from "./options.js";

export const FOR_RULES = {
  set: repeatable("KEY=VALUE, for any key that a sweep takes"),
  ruleset: repeatable("Only this ruleset"),
  plugin: repeatable("A module with a ruleset of your own; its code is run"),
  quiet: toggle("No progress bar or notices"),
};

export const FOR_SCENARIO = {
  ...FOR_RULES,
  swimmer: repeatable("Only this swimmer"),
  distance: repeatable("In place of the scenario's distances"),
  seed: single<string | number>("Any text or number"),
};

const FOR_WORK = {
  exact: toggle("Work the answer out exactly, or refuse"),
  swims: single<string | number>("Sample, with so many swims a case"),
  workers: single<string | number>("Threads (default: one for each core)"),
  out: single("Folder to write to (default: reports/<file's name>)"),
};

export const SHARED = { ...FOR_WORK, ...FOR_SCENARIO };

export type Shared = Asked<typeof SHARED>;

/** For a command that works nothing out and writes nothing, so that one script can give every command the same flags. */
export const IDLE = Object.fromEntries(
  Object.entries(FOR_WORK).map(([name, option]) => [name, { ...option, hidden: true }]),
);
