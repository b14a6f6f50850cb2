// What `swimlab explore` puts before each of the page's scripts.
import type { Files } from "../present/csv.js";
import type { HOST } from "../rulesets/guard/index.js";
import type { Project } from "./project.js";

export interface ForPage {
  readonly opening: Project;
  /** A script that declares a `ForWorker`. */
  readonly forWorker: string;
  /** The script of every thread, packed. */
  readonly worker: string;
}

export interface ForWorker {
  /** The package's scenarios, and the files that they name. */
  readonly shipped: Files;
  readonly plugins: readonly { readonly file: string; load(host: typeof HOST): { default?: unknown } }[];
}
