const MOST_KEPT = 4096;

type Branch = Map<unknown, unknown>;

/** Remembers what `make` gives for each set of keys, in bounded memory. It allocates nothing for keys that it has met. */
export function memo<T>(keys: readonly (() => unknown)[], make: () => T): () => T {
  let root: Branch = new Map();
  let kept = 0;
  return () => {
    let branch = root;
    for (let at = 0; at < keys.length; at++) {
      const key = keys[at]!();
      branch = (branch.get(key) ?? branch.set(key, new Map()).get(key)) as Branch;
    }
    const known = branch.get(0) as T | undefined;
    if (known !== undefined) return known;
    const made = make();
    branch.set(0, made);
    if (++kept > MOST_KEPT) [root, kept] = [new Map(), 0];
    return made;
  };
}
