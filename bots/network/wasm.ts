const BYTES_IN_A_PAGE = 65_536;
const compiled = new Map<BufferSource, WebAssembly.Module>();

/** A kernel's functions, with a memory of its own that has room for `bytes` more. */
export function instantiate<Exports>(binary: BufferSource, bytes: number) {
  if (!compiled.has(binary)) compiled.set(binary, new WebAssembly.Module(binary));
  // Growing a memory detaches its buffer, after which V8 checks for that at every use of any typed
  // array. The extra page is the kernel's own.
  const memory = new WebAssembly.Memory({ initial: 1 + Math.ceil(bytes / BYTES_IN_A_PAGE) });
  const { exports } = new WebAssembly.Instance(compiled.get(binary)!, { env: { memory } });
  return { exports: exports as Exports, buffer: memory.buffer };
}
