// Compiles a source for Jest. SWC exports every name through a getter, which the bots' hot loops
// pay for at each call and constant. So a loaded module swaps its exports for plain values.
import { createTransformer } from '@swc/jest';

const swc = createTransformer({
  jsc: { target: 'es2023', transform: { react: { runtime: 'automatic' } } },
});
const PLAIN_EXPORTS =
  "\nmodule.exports = Object.defineProperty({ ...exports }, '__esModule', { value: true });";

export default {
  getCacheKey: swc.getCacheKey,
  process(text, path, options) {
    const output = swc.process(text, path, options);
    // Only a test helper may export a variable that changes: see eslint.config.js.
    if (/[\\/]testing[\\/]/.test(path)) return output;
    return { ...output, code: output.code + PLAIN_EXPORTS };
  },
};
