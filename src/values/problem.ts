/** Something wrong with a value, in words for its author. The caller adds where the value was written. */
export class Problem extends Error {}

/** Quotes a user's text for a message, on one line and cut short if it is long. */
export function quote(text: string): string {
  const line = text.replace(/\p{Cc}+/gu, " ");
  return `\`${line.length > 60 ? `${line.slice(0, 57)}...` : line}\``;
}
