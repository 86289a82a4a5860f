// AssemblyScript, not TypeScript: `npm run build:kernel` compiles it into kernels.generated.ts.
// Operands are offsets among the memory's floats. ../training-kernel.ts describes each function.

const MOST_INPUTS = 1024;
const nonzeroOffsets = memory.data(MOST_INPUTS * 2 + 16, 16);

/** For each set of eight floats, as a bit mask, the byte offsets of its members. */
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

export function firstFreeFloat(): usize {
  return ((__heap_base + 63) & ~63) >> 2;
}

/** Lists where the nonzero floats are, with no branch to mispredict. Returns the list's end. */
function listNonzero(floats: usize, count: usize): usize {
  let end = nonzeroOffsets;
  let base = i16x8.splat(0);
  const zero = f32x4.splat(0);
  const step = i16x8.splat(32);
  for (let at = floats, last = floats + (count << 2); at < last; at += 32) {
    const low = f32x4.ne(v128.load(at), zero);
    const mask = i16x8.bitmask(i16x8.narrow_i32x4_s(low, f32x4.ne(v128.load(at, 16), zero)));
    v128.store(end, i16x8.add(v128.load(laneOffsets + (mask << 4)), base));
    end += popcnt(mask) << 1;
    base = i16x8.add(base, step);
  }
  return end;
}

export function layer(
  input: usize,
  inputs: usize,
  weights: usize,
  output: usize,
  outputs: usize,
): void {
  input <<= 2;
  const end = listNonzero(input, inputs);
  const zero = f32x4.splat(0);
  // 32 outputs at a time, so that their sums stay in registers.
  for (let column: usize = 0; column < outputs; column += 32) {
    const rows = (weights + column) << 2;
    const biases = rows + ((inputs * outputs) << 2);
    let a = v128.load(biases, 0);
    let b = v128.load(biases, 16);
    let c = v128.load(biases, 32);
    let d = v128.load(biases, 48);
    let e = v128.load(biases, 64);
    let f = v128.load(biases, 80);
    let g = v128.load(biases, 96);
    let h = v128.load(biases, 112);
    for (let entry = nonzeroOffsets; entry < end; entry += 2) {
      const offset = <usize>load<u16>(entry);
      const x = v128.load32_splat(input + offset);
      const row = rows + offset * outputs;
      a = f32x4.add(a, f32x4.mul(x, v128.load(row, 0)));
      b = f32x4.add(b, f32x4.mul(x, v128.load(row, 16)));
      c = f32x4.add(c, f32x4.mul(x, v128.load(row, 32)));
      d = f32x4.add(d, f32x4.mul(x, v128.load(row, 48)));
      e = f32x4.add(e, f32x4.mul(x, v128.load(row, 64)));
      f = f32x4.add(f, f32x4.mul(x, v128.load(row, 80)));
      g = f32x4.add(g, f32x4.mul(x, v128.load(row, 96)));
      h = f32x4.add(h, f32x4.mul(x, v128.load(row, 112)));
    }
    const target = (output + column) << 2;
    v128.store(target, f32x4.pmax(zero, a), 0);
    v128.store(target, f32x4.pmax(zero, b), 16);
    v128.store(target, f32x4.pmax(zero, c), 32);
    v128.store(target, f32x4.pmax(zero, d), 48);
    v128.store(target, f32x4.pmax(zero, e), 64);
    v128.store(target, f32x4.pmax(zero, f), 80);
    v128.store(target, f32x4.pmax(zero, g), 96);
    v128.store(target, f32x4.pmax(zero, h), 112);
  }
}

export function dot(first: usize, second: usize, count: usize): f32 {
  let sums = f32x4.splat(0);
  for (let at: usize = 0; at < count; at += 4) {
    sums = f32x4.add(sums, f32x4.mul(v128.load((first + at) << 2), v128.load((second + at) << 2)));
  }
  const low = f32x4.extract_lane(sums, 0) + f32x4.extract_lane(sums, 1);
  return low + (f32x4.extract_lane(sums, 2) + f32x4.extract_lane(sums, 3));
}

export function clear(first: usize, count: usize): void {
  for (let at = first << 2, last = (first + count) << 2; at < last; at += 16) {
    v128.store(at, f32x4.splat(0));
  }
}

export function addScaled(target: usize, source: usize, count: usize, scale: f32): void {
  const factor = f32x4.splat(scale);
  for (let at: usize = 0; at < count; at += 4) {
    const sum = (target + at) << 2;
    v128.store(sum, f32x4.add(v128.load(sum), f32x4.mul(factor, v128.load((source + at) << 2))));
  }
}

export function addLayerGradient(
  input: usize,
  inputs: usize,
  gradient: usize,
  deltas: usize,
  outputs: usize,
): void {
  input <<= 2;
  const end = listNonzero(input, inputs);
  // 32 outputs at a time, so that their deltas stay in registers.
  for (let column: usize = 0; column < outputs; column += 32) {
    const rows = (gradient + column) << 2;
    const source = (deltas + column) << 2;
    const a = v128.load(source, 0);
    const b = v128.load(source, 16);
    const c = v128.load(source, 32);
    const d = v128.load(source, 48);
    const e = v128.load(source, 64);
    const f = v128.load(source, 80);
    const g = v128.load(source, 96);
    const h = v128.load(source, 112);
    for (let entry = nonzeroOffsets; entry < end; entry += 2) {
      const offset = <usize>load<u16>(entry);
      const x = v128.load32_splat(input + offset);
      const row = rows + offset * outputs;
      v128.store(row, f32x4.add(v128.load(row, 0), f32x4.mul(x, a)), 0);
      v128.store(row, f32x4.add(v128.load(row, 16), f32x4.mul(x, b)), 16);
      v128.store(row, f32x4.add(v128.load(row, 32), f32x4.mul(x, c)), 32);
      v128.store(row, f32x4.add(v128.load(row, 48), f32x4.mul(x, d)), 48);
      v128.store(row, f32x4.add(v128.load(row, 64), f32x4.mul(x, e)), 64);
      v128.store(row, f32x4.add(v128.load(row, 80), f32x4.mul(x, f)), 80);
      v128.store(row, f32x4.add(v128.load(row, 96), f32x4.mul(x, g)), 96);
      v128.store(row, f32x4.add(v128.load(row, 112), f32x4.mul(x, h)), 112);
    }
  }
  addScaled(gradient + inputs * outputs, deltas, outputs, 1);
}

export function backpropagate(
  input: usize,
  inputs: usize,
  weights: usize,
  deltas: usize,
  outputs: usize,
  inputDeltas: usize,
): void {
  clear(inputDeltas, inputs);
  const end = listNonzero(input << 2, inputs);
  for (let entry = nonzeroOffsets; entry < end; entry += 2) {
    const row = (<usize>load<u16>(entry)) >> 2;
    store<f32>((inputDeltas + row) << 2, dot(weights + row * outputs, deltas, outputs));
  }
}

function lerp(from: v128, to: v128, share: f32): v128 {
  return f32x4.add(from, f32x4.mul(f32x4.splat(share), f32x4.sub(to, from)));
}

export function adam(
  weights: usize,
  gradient: usize,
  moments: usize,
  count: usize,
  rate: f32,
  decay: f32,
  meanShare: f32,
  squareShare: f32,
): void {
  // Without this floor, an unused weight's moments sink into denormal numbers, which are slow.
  const floor = f32x4.splat(1e-15);
  for (let at: usize = 0; at < count; at += 4) {
    const meanAt = (moments + at) << 2;
    const squareAt = (moments + count + at) << 2;
    const weightAt = (weights + at) << 2;
    const grad = f32x4.add(v128.load((gradient + at) << 2), floor);
    const mean = lerp(v128.load(meanAt), grad, meanShare);
    const square = lerp(v128.load(squareAt), f32x4.mul(grad, grad), squareShare);
    const step = f32x4.div(mean, f32x4.add(f32x4.sqrt(square), f32x4.splat(1e-4)));
    const kept = f32x4.mul(v128.load(weightAt), f32x4.splat(1 - rate * decay));
    v128.store(meanAt, mean);
    v128.store(squareAt, square);
    v128.store(weightAt, f32x4.sub(kept, f32x4.mul(f32x4.splat(rate), step)));
  }
}
