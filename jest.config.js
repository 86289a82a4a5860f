export default {
  roots: ['src', 'bots'],
  testRegex: '\\.test\\.tsx?$',
  testTimeout: 60_000,
  // The default spares a core, and would leave one of two idle.
  maxWorkers: '100%',
  // Looking up a global is slow in Jest's sandbox, and the bots call Math in their hot loops.
  sandboxInjectedGlobals: ['Math'],
  moduleNameMapper: { '\\.css$': '<rootDir>/src/ui/testing/style-sheet.ts' },
  transform: {
    '\\.(js|tsx?)$': [
      '@swc/jest',
      { jsc: { target: 'es2023', transform: { react: { runtime: 'automatic' } } } },
    ],
  },
};
