// The one space of names that a rulebook's formulas share.
import type { Ruleset } from "../../rulesets/contract.js";
import { type Field, PACES, SEA_FIELDS, SWIMMER_FIELDS } from "../../rulesets/world.js";
import { describePlace, fail, type Place, type Slips } from "../../values/faults.js";
import type { ScalarKind } from "../../values/kinds.js";
import { findName, plainName } from "../../values/names.js";
import { quote } from "../../values/problem.js";
import type { Rulebook } from "./rulebook.js";
import { DICE, KEYWORDS } from "./tokens.js";
import { AMOUNTS, FLAG, type Type, type Typed, typeOf, UNKNOWN } from "./types.js";

export const ROLES = {
  swimmer: "a swimmer's field",
  sea: "a field of the sea",
  setting: "a setting",
  track: "a track",
  let: "a `let`",
  play: "a built-in name",
} as const;

export interface Named {
  readonly name: string;
  readonly role: keyof typeof ROLES;
  readonly meaning: string;
  /** A setting's comes from its value. */
  type: Type;
  /** Where it was declared, unless it is built in. */
  readonly at?: Place;
}

export const YES_OR_NO = new Map([
  ["yes", 1],
  ["true", 1],
  ["no", 0],
  ["false", 0],
]);

const OF_PLAY: [name: string, type: Type, meaning: string][] = [
  ["pace", { is: "word", words: PACES }, "This round's pace"],
  ["speedFactor", AMOUNTS.number, "Multiplies the distance that the base gives in this round"],
  ["gain", AMOUNTS.distance, "Added to this round's distance"],
  ["sunk", FLAG, "Whether the base has the swimmer under water"],
  ["rest", AMOUNTS.duration, "The length of the rest that is beginning"],
];

const PREFIXES: Record<string, Named["role"]> = { swimmer: "swimmer", sea: "sea", rules: "setting" };

export class Scope {
  /** Every word of a choice, numbered by its place here. */
  readonly words: string[] = [...PACES];
  /** A setting's value as a formula. */
  settingValue: (named: Named, usedAt: Place) => Typed = () => UNKNOWN;
  private readonly names = new Map<string, Named>();

  constructor(
    readonly base: Ruleset,
    readonly book: Rulebook,
    /** Whether the base has the member. A rulebook from scratch has none. */
    readonly baseOffers: (member: "check" | "setScore") => boolean,
    readonly slips: Slips,
  ) {
    const add = (named: Named): unknown => this.names.set(plainName(named.name), named);
    for (const [name, { meaning }] of Object.entries(base.settings))
      add({ name, role: "setting", meaning, type: UNKNOWN.type });
    for (const [role, fields] of [
      ["swimmer", SWIMMER_FIELDS],
      ["sea", SEA_FIELDS],
    ] as const) {
      for (const [name, { kind, meaning }] of Object.entries<Field<ScalarKind>>(fields))
        add({ name, role, meaning, type: typeOf(kind) });
    }
    for (const [name, type, meaning] of OF_PLAY) add({ name, role: "play", type, meaning });
  }

  get all(): Named[] {
    return [...this.names.values()];
  }

  /** The lists of words that something can hold. */
  get choices(): (readonly string[])[] {
    const ofBase = Object.values(this.base.settings).flatMap(({ kind }) =>
      kind.type === "choice" ? [kind.options] : [],
    );
    return [...this.all.flatMap(({ type }) => (type.is === "word" && !type.loose ? [type.words] : [])), ...ofBase];
  }

  find(written: string): Named | undefined {
    const [, prefix = "", bare = ""] = /^(swimmer|sea|rules)\.(.*)$/.exec(written) ?? [];
    const prefixed = prefix ? this.names.get(plainName(bare)) : undefined;
    return this.names.get(plainName(written)) ?? (prefixed?.role === PREFIXES[prefix] ? prefixed : undefined);
  }

  declare(named: Named & { at: Place }): Named {
    const { name, role, at } = named;
    const form = role === "setting" ? /^[\p{L}_][\p{L}\d_]*(\.[\p{L}_][\p{L}\d_]*)*$/u : /^[\p{L}_][\p{L}\d_]*$/u;
    if (!form.test(name))
      fail(at, `${quote(name)} cannot be a name: use one word that starts with a letter, such as \`swimSkill\``);
    if (findName(name, [...KEYWORDS, ...YES_OR_NO.keys()]) || DICE.exec(name)?.[0] === name)
      fail(at, `${quote(name)} already means something in a formula; choose another name`);
    const rival = this.names.get(plainName(name));
    if (rival) {
      const where = !rival.at
        ? ""
        : rival.at === at
          ? ", as this add-on is added twice"
          : ` (${describePlace(rival.at)})`;
      const advice =
        rival.role === "setting" && role === "setting" ? "to change it, use `set`" : "choose another name";
      fail(at, `${quote(name)} is already ${ROLES[rival.role]}${where}; ${advice}`);
    }
    this.names.set(plainName(name), named);
    return named;
  }

  endLets(): void {
    for (const [key, { role }] of this.names) if (role === "let") this.names.delete(key);
  }

  wordId(word: string): number {
    const known = findName(word, this.words);
    return known === undefined ? this.words.push(word) - 1 : this.words.indexOf(known);
  }

  /** A slip is noted, and checking goes on round it. */
  attempt(check: () => Typed): Typed {
    return this.slips.attempt(check) ?? UNKNOWN;
  }

  requireBase(what: string, at: Place): void {
    if (this.book.round)
      fail(at, `${what} needs a base, and a rulebook from scratch has none; use \`extends\` in place of \`round\``);
  }

  requireCheck(what: string, at: Place): void {
    this.requireBase(what, at);
    if (!this.baseOffers("check"))
      fail(at, `${what} needs the base's own check, and the plug-in ${this.base.name} offers no \`check\``);
  }
}
