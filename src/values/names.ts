import { distance } from "fastest-levenshtein";
import { Problem, quote } from "./problem.js";

const MOST_LISTED = 14;

/** What is left of a name without the differences that people do not mean: `Metal armor` is `metalArmour`. */
export const plainName = (name: string): string =>
  name
    .toLowerCase()
    .replace(/[\s_-]/g, "")
    .replace("armor", "armour");

export function findName<Name extends string>(written: string, names: readonly Name[]): Name | undefined {
  const plain = plainName(written);
  return names.find((name) => name === written) ?? names.find((name) => plainName(name) === plain);
}

export function requireName<Name extends string>(what: string, written: string, names: readonly Name[]): Name {
  const found = findName(written, names);
  if (found === undefined) throw new Problem(`unknown ${what} ${quote(written)}; ${suggest(written, names)}`);
  return found;
}

export function suggest(written: string, names: readonly string[]): string {
  const nearest = nearestName(written, names);
  if (nearest !== undefined) return `did you mean ${quote(nearest)}?`;
  if (names.length === 0) return "there are none to choose from";
  const listed = names.slice(0, MOST_LISTED).map(quote);
  return `use ${listOf(names.length > MOST_LISTED ? [...listed, "another that `swimlab rules` lists"] : listed, "or")}`;
}

export function nearestName(written: string, names: readonly string[]): string | undefined {
  const plain = plainName(written).slice(0, 100);
  const apart = (name: string): number => {
    const whole = plainName(name);
    const edits = Math.min(distance(plain, whole), distance(plain, whole.replace(/^.*?\./, "")) + 0.25);
    const sharesStem =
      Math.min(plain.length, whole.length) >= 2 && (plain.startsWith(whole) || whole.startsWith(plain));
    return sharesStem ? Math.min(edits, 1) : edits;
  };
  const [nearest] = names.map((name) => ({ name, apart: apart(name) })).sort((a, b) => a.apart - b.apart);
  return nearest && nearest.apart <= Math.min(3, Math.max(1.25, plain.length / 2.5)) ? nearest.name : undefined;
}

/** "a", "a and b", "a, b and c". */
export function listOf(items: readonly string[], conjunction = "and"): string {
  return items.length <= 1 ? items.join("") : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}
