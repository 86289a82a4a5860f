export default {
  roots: ['src', 'bots'],
  testRegex: '\\.test\\.tsx?$',
  testTimeout: 60_000,
  transform: {
    '\\.tsx?$': [
      '@swc/jest',
      { jsc: { target: 'es2023', transform: { react: { runtime: 'automatic' } } } },
    ],
  },
};
