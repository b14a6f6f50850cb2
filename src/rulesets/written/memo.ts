const MOST_KEPT = 4096;

type Branch = Map<unknown, unknown>;

/** Remembers what `make` gives for each set of keys, in bounded memory. It allocates nothing for keys that it has met. */
export function memo<Key, T>(readers: readonly (() => Key)[], make: (keys: readonly Key[]) => T): () => T {
  let root: Branch = new Map();
  let kept = 0;
  // One round's keys are mostly those of the round before.
  const keys = new Array<Key>(readers.length);
  let latest: T | undefined;

  function lookUp(): T {
    let branch = root;
    for (const key of keys) branch = (branch.get(key) ?? branch.set(key, new Map()).get(key)) as Branch;
    const known = branch.get(0) as T | undefined;
    if (known !== undefined) return known;
    const made = make(keys);
    branch.set(0, made);
    if (++kept > MOST_KEPT) [root, kept] = [new Map(), 0];
    return made;
  }

  return () => {
    for (let at = 0; at < readers.length; at++) {
      const key = readers[at]!();
      if (key === keys[at]) continue;
      keys[at] = key;
      latest = undefined;
    }
    if (latest === undefined) latest = lookUp();
    return latest;
  };
}
