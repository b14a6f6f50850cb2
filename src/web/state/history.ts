import type { Asked } from "../messages.js";
import type { Project } from "../project.js";

/** All that a change can touch, and so all that is undone. */
export interface Work {
  readonly project: Project;
  /** What changes are measured from. */
  readonly before: Project;
  /** By question: the options that differ from those that it starts with. */
  readonly asked: Readonly<Record<string, Asked>>;
}

export interface History {
  readonly past: readonly Work[];
  readonly now: Work;
  readonly future: readonly Work[];
  /** Where the last change was typed, and when. */
  readonly typing?: { readonly into: string; readonly at: number };
}

export type Action =
  "undo" | "redo" | { readonly change: (work: Work) => Work; readonly typing?: History["typing"] };

/** Keystrokes in one place are one change, until a pause of so many milliseconds. */
const PAUSE = 800;

export const opened = (project: Project, asked: Work["asked"] = {}): Work => ({ project, before: project, asked });

export function afterAction(history: History, action: Action): History {
  const { past, now, future } = history;
  if (action === "undo")
    return past.length > 0 ? { past: past.slice(0, -1), now: past.at(-1)!, future: [now, ...future] } : history;
  if (action === "redo")
    return future.length > 0 ? { past: [...past, now], now: future[0]!, future: future.slice(1) } : history;
  const { change, typing } = action;
  const goesOn = typing && typing.into === history.typing?.into && typing.at - history.typing.at < PAUSE;
  return { past: goesOn ? past : [...past, now], now: change(now), future: [], typing };
}
