// A thread takes as long to start as the command line does to load, so the two go side by side.
import { startEarly } from "../pool/pool.js";

/** `v8Flags` are set as the engine starts: Node loads itself faster before any is. */
export async function start(words: string[], v8Flags?: string): Promise<void> {
  startEarly(v8Flags);
  const { main } = await import("./main.js");
  await main(words);
}
