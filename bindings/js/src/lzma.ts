// Unpacks the main module, which `crates/bindgen` packed with LZMA. "Size and speed" in
// docs/javascript.md has the reason.
//
// It reads only that output: no header, lc = 4, lp = 0 and pb = 0.

/** A probability is the chance of a 0, in 2048ths. It starts at a half. */
function probabilities(count: number): Uint16Array {
  return new Uint16Array(count).fill(1024);
}

class RangeDecoder {
  readonly #bytes: Uint8Array;
  #next = 5;
  #range = 2 ** 32 - 1;
  #code: number;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
    this.#code = new DataView(bytes.buffer).getUint32(1);
  }

  /** One bit, whose probability `model[index]` then learns from it. */
  bit(model: Uint16Array, index: number): number {
    const chance = model[index] ?? 0;
    const bound = (this.#range >>> 11) * chance;
    const isZero = this.#code < bound;
    this.#range = isZero ? bound : this.#range - bound;
    if (!isZero) this.#code -= bound;
    model[index] = isZero ? chance + ((2048 - chance) >> 5) : chance - (chance >> 5);
    this.#refill();
    return isZero ? 0 : 1;
  }

  /** A number, highest bit first, from the binary tree of probabilities at `root`. */
  tree(model: Uint16Array, root: number, bits: number): number {
    let node = 1;
    while (node < 1 << bits) node = 2 * node + this.bit(model, root + node);
    return node - (1 << bits);
  }

  /** Likewise, with the lowest bit first. */
  reversedTree(model: Uint16Array, root: number, bits: number): number {
    const forward = this.tree(model, root, bits);
    let value = 0;
    for (let place = 0; place < bits; place++) value = 2 * value + ((forward >> place) & 1);
    return value;
  }

  /** A number whose bits are as often 0 as 1. */
  plain(bits: number): number {
    let value = 0;
    for (let place = 0; place < bits; place++) {
      this.#range >>>= 1;
      const bit = this.#code < this.#range ? 0 : 1;
      this.#code -= bit * this.#range;
      value = 2 * value + bit;
      this.#refill();
    }
    return value;
  }

  #refill(): void {
    if (this.#range >= 1 << 24) return;
    this.#range *= 256;
    this.#code = this.#code * 256 + (this.#bytes[this.#next++] ?? 0);
  }
}

/** Reads the lengths of copies. */
function lengthReader(input: RangeDecoder): () => number {
  const model = probabilities(288);
  return () => {
    if (!input.bit(model, 0)) return 2 + input.tree(model, 8, 3);
    if (!input.bit(model, 1)) return 10 + input.tree(model, 16, 3);
    return 18 + input.tree(model, 32, 8);
  };
}

/** Reads how far back a copy of some length starts. */
function distanceReader(input: RangeDecoder): (length: number) => number {
  const slots = probabilities(256);
  const near = probabilities(128);
  const lowest = probabilities(16);
  return (length) => {
    const slot = input.tree(slots, 64 * Math.min(length - 2, 3), 6);
    if (slot < 4) return 1 + slot;
    const bits = (slot >> 1) - 1;
    const base = (2 + (slot & 1)) << bits;
    if (slot < 14) return 1 + base + input.reversedTree(near, base - slot, bits);
    return 1 + base + 16 * input.plain(bits - 4) + input.reversedTree(lowest, 0, 4);
  };
}

/** Reads a byte. `expected` is the one that would have continued the copy just before it. */
function literalReader(input: RangeDecoder): (previous: number, expected: number | null) => number {
  const model = probabilities(16 * 768);
  return (previous, expected) => {
    const root = 768 * (previous >> 4);
    let node = 1;
    for (let place = 7; place >= 0; place--) {
      const agrees = expected !== null && (256 + expected) >> (place + 1) === node;
      const branch = agrees ? 256 + 256 * ((expected >> place) & 1) : 0;
      node = 2 * node + input.bit(model, root + branch + node);
    }
    return node - 256;
  };
}

/** The state sums up the last few steps. It is below this just after a literal. */
const FIRST_COPY_STATE = 7;

export function unpack(packed: Uint8Array, size: number): Uint8Array<ArrayBuffer> {
  const input = new RangeDecoder(packed);
  const literal = literalReader(input);
  const newLength = lengthReader(input);
  const repeatLength = lengthReader(input);
  const newDistance = distanceReader(input);
  const output = new Uint8Array(size);
  let end = 0;
  let state = 0;
  /** The last four distances, the newest first. */
  const distances: [number, number, number, number] = [1, 1, 1, 1];
  const back = (distance: number): number => (distance > end ? 0 : (output[end - distance] ?? 0));
  const decision = (): (() => number) => {
    const model = probabilities(12);
    return () => input.bit(model, state);
  };
  const isCopy = decision();
  const isRepeat = decision();
  const isLong = decision();
  const isOlder = [decision(), decision(), decision()];

  while (end < size) {
    const followsLiteral = state < FIRST_COPY_STATE;
    if (!isCopy()) {
      output[end] = literal(back(1), followsLiteral ? null : back(distances[0]));
      end++;
      state = state < 10 ? Math.max(0, state - 3) : state - 6;
      continue;
    }
    let length: number;
    if (isRepeat()) {
      let age = 0;
      while (isOlder[age]?.()) age++;
      distances.unshift(...distances.splice(age, 1));
      length = age > 0 || isLong() ? repeatLength() : 1;
      state = followsLiteral ? (length === 1 ? 9 : 8) : 11;
    } else {
      length = newLength();
      distances.pop();
      distances.unshift(newDistance(length));
      state = followsLiteral ? 7 : 10;
    }
    for (; length > 0; length--, end++) output[end] = back(distances[0]);
  }
  return output;
}
