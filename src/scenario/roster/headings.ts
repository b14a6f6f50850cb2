// What a heading in a party's sheet stands for.
import { distance } from "fastest-levenshtein";
import { findName, plainName } from "../../values/names.js";

/** The likeliest to hold a swimmer's name comes first. */
const NAMES = ["character name", "character", "name", "pc name", "pc", "swimmer", "hero", "player name", "player"];

const SYNONYMS = [
  ["str", "strength"],
  ["con", "constitution"],
  ["wis", "wisdom"],
  ["dex", "dexterity"],
  ["int", "intelligence"],
  ["cha", "charisma"],
  ["move", "movement", "movement rate", "move rate", "base move", "mv"],
  ["trained", "can swim", "trained swimmer"],
  ["encumbrance", "enc"],
  ["fins", "flippers"],
  ["plan", "pace"],
];

/** Headings that may mean a field, or something else altogether. Their cells tell which. */
const PERHAPS: Record<string, readonly string[]> = {
  trained: ["swims", "swim", "swimming", "swimmer"],
  encumbrance: ["load", "encumbered"],
  metalArmour: ["metal"],
};

const ARMOUR = ["armour", "armour worn", "armour type"];

/** `Con (mod)` and `Str (%)` stand beside a score, and are not it. */
const BESIDE_A_SCORE = /[([].*\b(mod|bonus|adj|sav|exc)|^(str|strength)\W*%/i;

/** Splits `Encumbrance (%)`, and drops the trimmings of `Con.`, `Trained?` and `Str score`. */
export function partsOf(heading: string): { words: string; aside: string } {
  const [, words = "", aside = ""] = /^([^([]*)(?:[([](.*)[)\]])?[\s.:?*]*$/s.exec(heading) ?? [];
  return { words: words.replace(/(\sscore)?[\s.:?*]{0,9}$/i, ""), aside: aside.trim() };
}

const spellingsOf = (field: string): string[] => SYNONYMS.find((names) => findName(field, names)) ?? [field];

/** A field's own name comes before another's synonym, so written rules can take any heading for themselves. */
export function fieldFor(heading: string, fields: readonly string[]): string | undefined {
  const exact = findName(heading, fields);
  if (exact || BESIDE_A_SCORE.test(heading)) return exact;
  const { words } = partsOf(heading);
  return findName(words, fields) ?? fields.find((field) => findName(words, spellingsOf(field)));
}

export const mayBe = (heading: string, field: string): boolean =>
  Object.hasOwn(PERHAPS, field) && !!findName(partsOf(heading).words, PERHAPS[field]!);

export const isArmour = (heading: string): boolean => !!findName(partsOf(heading).words, ARMOUR);

/** Lower is likelier; Infinity if the heading is not one for names. */
export function rankAsName(heading: string): number {
  const found = findName(partsOf(heading).words, NAMES);
  return found ? NAMES.indexOf(found) : Number.POSITIVE_INFINITY;
}

/** The spelling of a field that a heading misses by a slip. Short words are too like each other to tell. */
export function misspelt(heading: string, field: string): string | undefined {
  const plain = plainName(partsOf(heading).words);
  return spellingsOf(field).find(
    (name) => name.length >= 6 && distance(plain, plainName(name)) <= (name.length >= 8 ? 2 : 1),
  );
}
