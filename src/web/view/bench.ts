import { useEffect } from "preact/hooks";
import type { Place } from "../../values/faults.js";
import type { Catalogue } from "../messages.js";
import type { Answers } from "../state/answers.js";
import type { Work } from "../state/history.js";

/** What every part of the page can see and do. `typedInto` names a field whose keystrokes are undone together. */
export interface Bench extends Work {
  readonly catalogue: Catalogue;
  readonly answers: Answers;
  change(make: (work: Work) => Work, typedInto?: string): void;
  write(file: string, text: string, typedInto?: string): void;
  say(message: string): void;
  /** Shows a place in the text. */
  goTo(place: Place): void;
}

/** Hears an event before any part of the page does. */
export function useListener<Name extends keyof WindowEventMap>(
  name: Name,
  listener: (event: WindowEventMap[Name]) => unknown,
): void {
  useEffect(() => {
    addEventListener(name, listener, true);
    return () => removeEventListener(name, listener, true);
  });
}

/** Files that were opened, and that the scenario does not yet name. */
export const spareFiles = ({ project, answers }: Bench): string[] =>
  Object.keys(project.files).filter(
    (file) =>
      file !== project.main && !file.endsWith(".baseline.csv") && !answers.named.some((one) => one.file === file),
  );
