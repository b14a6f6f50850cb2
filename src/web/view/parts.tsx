// Small pieces that several parts of the page use.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface TabsProps {
  readonly label: string;
  readonly names: readonly string[];
  readonly chosen: string;
  choose(name: string): void;
  readonly titleOf?: (name: string) => ComponentChildren;
  readonly look?: "tabs" | "chips";
}

/** One stop for the Tab key; the arrow keys move among them. */
export function Tabs({ label, names, chosen, choose, titleOf = (name) => name, look = "tabs" }: TabsProps) {
  function onKeyDown({ key, currentTarget }: KeyboardEvent): void {
    const at = names.indexOf(chosen);
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[key];
    if (to === undefined) return;
    const index = (to + names.length) % names.length;
    choose(names[index]!);
    ((currentTarget as HTMLElement).children[index] as HTMLElement).focus();
  }
  return (
    <div class={look} role="tablist" aria-label={label} onKeyDown={onKeyDown}>
      {names.map((name) => (
        <button
          key={name}
          type="button"
          role="tab"
          aria-selected={name === chosen}
          tabIndex={name === chosen ? 0 : -1}
          onClick={() => choose(name)}
        >
          {titleOf(name)}
        </button>
      ))}
    </div>
  );
}

/** A message, with what it has in backticks set as code. */
export const Worded = ({ text }: { text: string }) => (
  <>{text.split("`").map((part, index) => (index % 2 === 1 ? <code key={index}>{part}</code> : part))}</>
);

/** Only for what the desk has written, in which all of the user's text is escaped. Open folds stay open. */
export function Html({ html, ...rest }: { html: string; class?: string; "aria-busy"?: boolean }) {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const folds = (): HTMLDetailsElement[] => [...holder.current!.querySelectorAll("details")];
    const nameOf = (fold: Element): string => fold.firstElementChild!.textContent!.replace(/^\d+/, "");
    const opened = folds().flatMap((fold) => (fold.open ? nameOf(fold) : []));
    holder.current!.innerHTML = html;
    for (const fold of folds()) fold.open = opened.includes(nameOf(fold));
  }, [html]);
  return <div ref={holder} {...rest} />;
}

export function Dialog({ title, close, children }: { title: string; close(): void; children: ComponentChildren }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current!.showModal(), []);
  return (
    <dialog ref={dialog} aria-label={title} onClose={close}>
      <header>
        <h2>{title}</h2>
        <button type="button" onClick={() => dialog.current!.close()}>
          Close
        </button>
      </header>
      {children}
    </dialog>
  );
}

/** In a dialog, which it closes. */
export const Card = ({ name, about, choose }: { name: string; about: string; choose(): void }) => (
  <button
    type="button"
    class="card"
    onClick={({ currentTarget }) => {
      currentTarget.closest("dialog")!.close();
      choose();
    }}
  >
    <strong>{name}</strong>
    <span>{about}</span>
  </button>
);

export async function copy(text: string, what: string, say: (message: string) => void): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    say(`Copied ${what}`);
  } catch {
    say("This browser does not let the page copy. Select the text or the address, and copy it yourself.");
  }
}
