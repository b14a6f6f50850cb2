// Text in SVG, which neither wraps nor can be measured before it is shown.
import { escaped } from "../markup.js";

export const LINE_HEIGHT = 15;
/** Of 12 px type, in a broad font. */
const LETTER = 7;

/** East Asian letters and emoji are twice as wide. */
export const widthOf = (text: string): number =>
  LETTER * [...text].reduce((sum, letter) => sum + (letter >= "\u2e80" ? 2 : 1), 0);

export const widest = (texts: readonly string[]): number =>
  texts.reduce((most, text) => Math.max(most, widthOf(text)), 0);

/** Breaks between words, and within one only if it is longer than a line. */
export function wrapped(text: string, room: number): string[] {
  if (widthOf(text) <= room) return [text];
  const lines = [""];
  for (const piece of text.split(/(?<= )/).flatMap((word) => (widthOf(word) > room ? [...word] : [word]))) {
    if (widthOf((lines.at(-1) + piece).trimEnd()) > room) lines.push(piece);
    else lines[lines.length - 1] += piece;
  }
  return lines.map((line) => line.trimEnd());
}

export function textLines(lines: readonly string[], left: number, top: number): string {
  const line = (text: string, index: number): string =>
    `<text x="${left}" y="${top + 11 + index * LINE_HEIGHT}">${escaped(text)}</text>`;
  return lines.length > 0 ? `<g text-anchor="start">${lines.map(line).join("")}</g>` : "";
}
