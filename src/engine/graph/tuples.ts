import { withRoom } from "../buffers.js";

/** Numbers rows of numbers by their contents: equal rows get the same id. None of it is the garbage collector's work. */
export class Tuples {
  /** Fill this in, then ask for its id. */
  readonly key: Float64Array;
  /** Row after row, in the order of their ids. */
  values = new Float64Array(256);
  size = 0;
  private readonly keyBits: Int32Array;
  /** Open addressing. Each slot is a hash, then an id plus one. */
  private slots = new Int32Array(2 * 64);

  constructor(readonly width: number) {
    this.key = new Float64Array(width);
    this.keyBits = new Int32Array(this.key.buffer);
  }

  /** The memory taken, in numbers. */
  get held(): number {
    return this.size * (this.width + 2);
  }

  clear(): void {
    // A table that has grown large is slower to wipe, and to use, than to make again.
    if (this.slots.length > 1024 + 32 * this.size) this.slots = new Int32Array(512);
    else this.slots.fill(0);
    this.size = 0;
  }

  /** The id of the present `key`, or -1. */
  find(): number {
    return this.slots[this.slotOf(this.hashOfKey()) + 1]! - 1;
  }

  idOfKey(): number {
    const hash = this.hashOfKey();
    const { slots } = this;
    const at = this.slotOf(hash);
    if (slots[at + 1] !== 0) return slots[at + 1]! - 1;
    const { key, width } = this;
    this.values = withRoom(this.values, (this.size + 1) * width);
    for (let part = 0; part < width; part++) this.values[this.size * width + part] = key[part]!;
    slots[at] = hash;
    slots[at + 1] = ++this.size;
    if (4 * this.size > slots.length) this.grow();
    return this.size - 1;
  }

  /** Where the key is, or would go. */
  private slotOf(hash: number): number {
    const { slots } = this;
    let at = (2 * hash) & (slots.length - 1);
    while (slots[at + 1] !== 0 && !(slots[at] === hash && this.keyIs(slots[at + 1]! - 1)))
      at = (at + 2) & (slots.length - 1);
    return at;
  }

  private hashOfKey(): number {
    const { keyBits } = this;
    let hash = 0;
    for (let at = 0; at < keyBits.length; at += 2) {
      hash = Math.imul(hash ^ (hash >>> 15) ^ keyBits[at]! ^ keyBits[at + 1]!, 0x9e3779b1);
    }
    hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
    return hash ^ (hash >>> 13);
  }

  private keyIs(id: number): boolean {
    const { key, values, width } = this;
    for (let at = 0; at < width; at++) if (key[at] !== values[id * width + at]) return false;
    return true;
  }

  private grow(): void {
    const old = this.slots;
    const slots = new Int32Array(4 * old.length);
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let at = (2 * old[from]!) & (slots.length - 1);
      while (slots[at + 1] !== 0) at = (at + 2) & (slots.length - 1);
      slots[at] = old[from]!;
      slots[at + 1] = old[from + 1]!;
    }
    this.slots = slots;
  }
}

/** Stirs a whole number of up to 53 bits into a hash. */
export function hashOf(soFar: number, whole: number): number {
  const hash = Math.imul(soFar ^ whole ^ Math.imul(whole * 2 ** -32, 0x85ebca6b), 0x9e3779b1);
  return hash ^ (hash >>> 15);
}
