// Cargo's `strip` would also remove a section that wasm-bindgen reads, so names are dropped afterwards.

const HEADER_BYTES = 8;
const CUSTOM_SECTION = 0;

/** The module without its custom sections: function names, mostly. @param {Buffer} wasm */
export function stripped(wasm) {
  const kept = [wasm.subarray(0, HEADER_BYTES)];
  for (let start = HEADER_BYTES; start < wasm.length; ) {
    // A section is its id, its size in LEB128, and its content.
    let [end, size, shift] = [start + 1, 0, 0];
    do {
      size |= (wasm[end] & 0x7f) << shift;
      shift += 7;
    } while (wasm[end++] & 0x80);
    end += size;
    if (wasm[start] !== CUSTOM_SECTION) kept.push(wasm.subarray(start, end));
    start = end;
  }
  return Buffer.concat(kept);
}
