// Files from the user's disk, and to it.
import { strToU8, zipSync } from "fflate";
import type { Files } from "../../present/csv.js";
import { decoded, MEGABYTE, NOT_UTF8, pastTheLimit } from "../../values/file-text.js";
import type { NamedFile } from "../messages.js";
import { baseName, type Project, textOf, withPlainBreaks } from "../project.js";

/** Throws a message for the user, and then opens none of them. */
export async function readFiles(chosen: readonly File[]): Promise<Files> {
  const read = async (file: File): Promise<[string, string]> => {
    const refusal = (reason: string): Error => new Error(`${file.name} was not opened: ${reason}.`);
    if (!/\.(ya?ml|json|[ct]sv|txt)$/i.test(file.name)) throw refusal("it is not a YAML, JSON or CSV file");
    if (file.size > MEGABYTE) throw refusal(pastTheLimit(MEGABYTE));
    const bytes = new Uint8Array(await file.arrayBuffer());
    try {
      return [file.name, withPlainBreaks(decoded(bytes))];
    } catch {
      throw refusal(NOT_UTF8);
    }
  };
  return Object.fromEntries(await Promise.all(chosen.map(read)));
}

export function save(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: baseName(name) }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function saveTogether(name: string, files: Files): void {
  const entries = Object.entries(files).map(([path, text]) => [path, strToU8(text)]);
  save(`${name}.zip`, zipSync(Object.fromEntries(entries)) as BlobPart);
}

/** A scenario that names other files is saved with them, each where it is looked for, but never above the archive. */
export function saveProject(project: Project, named: readonly NamedFile[]): void {
  const within = (path: string): string => (/^(\.\.|[a-z]:)?\//i.test(path) ? baseName(path) : path);
  const others = named.map(({ path, text }) => [within(path), text]);
  if (others.length === 0) save(project.main, textOf(project));
  else
    saveTogether(project.main.replace(/\.\w+$/, ""), {
      ...Object.fromEntries(others),
      [baseName(project.main)]: textOf(project),
    });
}
