export default {
  roots: ['src', 'bots'],
  testRegex: '\\.test\\.tsx?$',
  testTimeout: 60_000,
  // The default spares a core, and would leave one of two idle.
  maxWorkers: '100%',
  // A worker keeps some of every test file in its heap, and gets slower as that grows.
  workerIdleMemoryLimit: '700MB',
  testEnvironment: '<rootDir>/scripts/jest-environment.js',
  moduleNameMapper: { '\\.css$': '<rootDir>/src/ui/testing/style-sheet.ts' },
  // web-push ships only as ES modules, and so does the proxy agent that it loads.
  transformIgnorePatterns: ['/node_modules/(?!web-push/|.*(proxy-agent|agent-base))'],
  transform: { '\\.(js|tsx?)$': '<rootDir>/scripts/jest-transform.js' },
};
