// AssemblyScript, not TypeScript: `npm run build:kernel` compiles it into kernels.generated.ts.
// It is the twin of `plainKernel` in ../scoring-kernel.ts, which describes the numbers.

const MOST_INPUTS = 1024;
/** A pair of 16-bit numbers has four bytes, so one offset finds its change and its row of weights. */
const changes = memory.data(MOST_INPUTS * 2, 16);
const changedOffsets = memory.data(MOST_INPUTS + 16, 16);
const activations = memory.data(MOST_INPUTS * 2, 16);

/** For each set of eight pairs, as a bit mask, the byte offsets of its members. */
const laneOffsets = memory.data(256 * 16, 16);
for (let mask = 0; mask < 256; mask++) {
  let entry = laneOffsets + mask * 16;
  for (let lane = 0; lane < 8; lane++) {
    if (mask & (1 << lane)) {
      store<u16>(entry, lane * 4);
      entry += 2;
    }
  }
}

// V8 builds a vector literal anew at each use, but keeps one that it has loaded in a register.
const constants = memory.data(64, 16);
v128.store(constants, f32x4.splat(6144), 0);
v128.store(constants, i16x8.splat(16383), 16);
v128.store(constants, i16x8.splat(-16383), 32);
v128.store(constants, i16x8.splat(32), 48);

export function firstFreeByte(): usize {
  return (__heap_base + 63) & ~63;
}

/** Rounds the inputs, zeroes them, and lists the pairs that have changed. Returns the list's end. */
function listChanges(inputs: usize, previous: usize, count: usize): usize {
  const rounder = v128.load(constants, 0);
  const most = v128.load(constants, 16);
  const least = v128.load(constants, 32);
  const step = v128.load(constants, 48);
  const zero = i32x4.splat(0);
  let base = zero;
  let end = changedOffsets;
  for (let at: usize = 0; at < count << 1; at += 32) {
    const floats = inputs + (at << 1);
    const a = i32x4.sub(f32x4.add(v128.load(floats, 0), rounder), rounder);
    const b = i32x4.sub(f32x4.add(v128.load(floats, 16), rounder), rounder);
    const c = i32x4.sub(f32x4.add(v128.load(floats, 32), rounder), rounder);
    const d = i32x4.sub(f32x4.add(v128.load(floats, 48), rounder), rounder);
    v128.store(floats, zero, 0);
    v128.store(floats, zero, 16);
    v128.store(floats, zero, 32);
    v128.store(floats, zero, 48);
    const low = i16x8.max_s(i16x8.min_s(i16x8.narrow_i32x4_s(a, b), most), least);
    const high = i16x8.max_s(i16x8.min_s(i16x8.narrow_i32x4_s(c, d), most), least);
    const lowChange = i16x8.sub(low, v128.load(previous + at, 0));
    const highChange = i16x8.sub(high, v128.load(previous + at, 16));
    v128.store(previous + at, low, 0);
    v128.store(previous + at, high, 16);
    v128.store(changes + at, lowChange, 0);
    v128.store(changes + at, highChange, 16);
    const same = i16x8.narrow_i32x4_s(i32x4.eq(lowChange, zero), i32x4.eq(highChange, zero));
    const mask = i16x8.bitmask(same) ^ 255;
    v128.store(end, i16x8.add(v128.load(laneOffsets + (mask << 4)), base));
    end += popcnt(mask) << 1;
    base = i16x8.add(base, step);
  }
  return end;
}

function activate(low: v128, high: v128): v128 {
  const narrowed = i16x8.narrow_i32x4_s(i32x4.shr_s(low, 12), i32x4.shr_s(high, 12));
  return i16x8.max_s(narrowed, i32x4.splat(0));
}

function updateFirstLayer(end: usize, weights: usize, sums: usize, units: usize): void {
  // 32 units at a time, so that their sums stay in registers.
  for (let column: usize = 0; column < units << 2; column += 128) {
    const at = sums + column;
    let a = v128.load(at, 0);
    let b = v128.load(at, 16);
    let c = v128.load(at, 32);
    let d = v128.load(at, 48);
    let e = v128.load(at, 64);
    let f = v128.load(at, 80);
    let g = v128.load(at, 96);
    let h = v128.load(at, 112);
    for (let entry = changedOffsets; entry < end; entry += 2) {
      const offset = <usize>load<u16>(entry);
      const x = v128.load32_splat(changes + offset);
      const row = weights + column + offset * units;
      a = i32x4.add(a, i32x4.dot_i16x8_s(x, v128.load(row, 0)));
      b = i32x4.add(b, i32x4.dot_i16x8_s(x, v128.load(row, 16)));
      c = i32x4.add(c, i32x4.dot_i16x8_s(x, v128.load(row, 32)));
      d = i32x4.add(d, i32x4.dot_i16x8_s(x, v128.load(row, 48)));
      e = i32x4.add(e, i32x4.dot_i16x8_s(x, v128.load(row, 64)));
      f = i32x4.add(f, i32x4.dot_i16x8_s(x, v128.load(row, 80)));
      g = i32x4.add(g, i32x4.dot_i16x8_s(x, v128.load(row, 96)));
      h = i32x4.add(h, i32x4.dot_i16x8_s(x, v128.load(row, 112)));
    }
    v128.store(at, a, 0);
    v128.store(at, b, 16);
    v128.store(at, c, 32);
    v128.store(at, d, 48);
    v128.store(at, e, 64);
    v128.store(at, f, 80);
    v128.store(at, g, 96);
    v128.store(at, h, 112);
    const target = activations + (column >> 1);
    v128.store(target, activate(a, b), 0);
    v128.store(target, activate(c, d), 16);
    v128.store(target, activate(e, f), 32);
    v128.store(target, activate(g, h), 48);
  }
}

function finish(inputs: usize, weights: usize, biases: usize, head: usize, units: usize): i32 {
  let total = i32x4.splat(0);
  for (let column: usize = 0; column < units << 2; column += 128) {
    const at = biases + column;
    let a = v128.load(at, 0);
    let b = v128.load(at, 16);
    let c = v128.load(at, 32);
    let d = v128.load(at, 48);
    let e = v128.load(at, 64);
    let f = v128.load(at, 80);
    let g = v128.load(at, 96);
    let h = v128.load(at, 112);
    let row = weights + column;
    for (let pair = activations; pair < activations + (inputs << 1); pair += 4) {
      const x = v128.load32_splat(pair);
      a = i32x4.add(a, i32x4.dot_i16x8_s(x, v128.load(row, 0)));
      b = i32x4.add(b, i32x4.dot_i16x8_s(x, v128.load(row, 16)));
      c = i32x4.add(c, i32x4.dot_i16x8_s(x, v128.load(row, 32)));
      d = i32x4.add(d, i32x4.dot_i16x8_s(x, v128.load(row, 48)));
      e = i32x4.add(e, i32x4.dot_i16x8_s(x, v128.load(row, 64)));
      f = i32x4.add(f, i32x4.dot_i16x8_s(x, v128.load(row, 80)));
      g = i32x4.add(g, i32x4.dot_i16x8_s(x, v128.load(row, 96)));
      h = i32x4.add(h, i32x4.dot_i16x8_s(x, v128.load(row, 112)));
      row += units << 2;
    }
    const last = head + (column >> 1);
    total = i32x4.add(total, i32x4.dot_i16x8_s(activate(a, b), v128.load(last, 0)));
    total = i32x4.add(total, i32x4.dot_i16x8_s(activate(c, d), v128.load(last, 16)));
    total = i32x4.add(total, i32x4.dot_i16x8_s(activate(e, f), v128.load(last, 32)));
    total = i32x4.add(total, i32x4.dot_i16x8_s(activate(g, h), v128.load(last, 48)));
  }
  const low = i32x4.extract_lane(total, 0) + i32x4.extract_lane(total, 1);
  return low + i32x4.extract_lane(total, 2) + i32x4.extract_lane(total, 3);
}

/** The tables lie one after another, in the order of `tablesIn`. */
export function run(inputs: usize, hidden1: usize, hidden2: usize, head: usize): i32 {
  const floats = firstFreeByte();
  const previous = floats + (inputs << 2);
  const sums = previous + (inputs << 1);
  const weights1 = sums + (hidden1 << 2);
  const biases2 = weights1 + ((inputs * hidden1) << 1);
  const weights2 = biases2 + (hidden2 << 2);
  const heads = weights2 + ((hidden1 * hidden2) << 1);
  updateFirstLayer(listChanges(floats, previous, inputs), weights1, sums, hidden1);
  return finish(hidden1, weights2, biases2, heads + ((head * hidden2) << 1), hidden2) >> 2;
}
