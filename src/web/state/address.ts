// The address carries the files and the question, compressed. It is only ever data.

import { MEGABYTE, pastTheLimit } from "../../values/file-text.js";
import type { Asked } from "../messages.js";
import { packed, unpacked } from "../packed.js";
import type { Project } from "../project.js";

export interface Link {
  readonly project: Project;
  readonly question: string;
  readonly asked: Asked;
}

const PREFIX = "#1.";
const DAMAGED = "This link is damaged, and was not opened. It may have been cut short when it was copied.";
const TOO_LARGE = `This link was not opened: ${pastTheLimit(MEGABYTE)}.`;

/** Undefined if the link would be refused for its size. */
export async function fragmentOf(link: Link): Promise<string | undefined> {
  const plain = new Blob([JSON.stringify(link)]);
  return plain.size > MEGABYTE ? undefined : PREFIX + (await packed(plain));
}

/** Gives the link, or why it is refused. */
export async function linkIn(fragment: string): Promise<Link | string> {
  if (!fragment.startsWith(PREFIX)) return DAMAGED;
  try {
    const reader = unpacked(fragment.slice(PREFIX.length)).getReader();
    const pieces: BlobPart[] = [];
    for (let size = 0, piece = await reader.read(); !piece.done; piece = await reader.read()) {
      size += piece.value.length;
      if (size > MEGABYTE) return await reader.cancel().then(() => TOO_LARGE);
      pieces.push(piece.value);
    }
    const { project, question, asked } = JSON.parse(await new Blob(pieces).text());
    const isText = (value: unknown): boolean => typeof value === "string";
    const isWhole =
      [project.main, question, ...Object.values(project.files)].every(isText) &&
      Object.hasOwn(project.files, project.main) &&
      Object.values(asked).every((value) => typeof value === "boolean" || [value].flat().every(isText));
    return isWhole ? { project: { main: project.main, files: project.files }, question, asked } : DAMAGED;
  } catch {
    return DAMAGED;
  }
}
