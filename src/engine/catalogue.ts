const scratch = new Float64Array(1);
const scratchBits = new Int32Array(scratch.buffer);

/** Numbers flat records by their contents: equal records get the same id. */
export class Catalogue<Item extends object> {
  readonly items: Item[] = [];
  private readonly hashes: number[] = [];
  /** Open addressing; each slot holds an id plus one. */
  private slots = new Int32Array(64);

  /** Keeps the record if it is new, so it must not be changed afterwards. */
  idOf(item: Item): number {
    const hash = hashOf(item);
    const mask = this.slots.length - 1;
    let slot = hash & mask;
    for (; this.slots[slot] !== 0; slot = (slot + 1) & mask) {
      const id = this.slots[slot]! - 1;
      if (this.hashes[id] === hash && equal(item, this.items[id]!)) return id;
    }
    this.hashes.push(hash);
    this.slots[slot] = this.items.push(item);
    if (this.items.length * 2 > mask) this.grow();
    return this.items.length - 1;
  }

  private grow(): void {
    this.slots = new Int32Array(this.slots.length * 4);
    const mask = this.slots.length - 1;
    this.hashes.forEach((hash, id) => {
      let slot = hash & mask;
      while (this.slots[slot] !== 0) slot = (slot + 1) & mask;
      this.slots[slot] = id + 1;
    });
  }
}

function hashOf(item: object): number {
  let hash = 0;
  for (const key in item) {
    const value: unknown = item[key as keyof object];
    scratch[0] = typeof value === "number" ? value + 0 : typeof value === "string" ? value.length : value ? 1 : 0;
    hash = Math.imul(hash ^ scratchBits[1]!, 0x9e3779b1);
    hash = Math.imul(hash ^ (hash >>> 15) ^ scratchBits[0]!, 0x85ebca6b);
  }
  return (hash ^ (hash >>> 16)) >> 1;
}

function equal<Item extends object>(a: Item, b: Item): boolean {
  for (const key in a) if (a[key] !== b[key]) return false;
  return true;
}
