import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const TESTS = ['**/*.test.{ts,tsx}', '**/testing/**'];

/** Imports point one way: `files` may not reach into any of `folders`. */
const mayNotImport = (files, folders) => ({
  files,
  ignores: TESTS,
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: `^\\.\\.?/(.*/)?(${folders.join('|')})(/|$)`,
            message: 'Imports point one way: see docs/architecture.md.',
          },
        ],
      },
    ],
  },
});

export default defineConfig(
  globalIgnores(['dist', 'coverage', 'test-results', 'playwright-report']),
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  { files: ['src/**/*.{ts,tsx}'], ...reactHooks.configs.flat.recommended },
  mayNotImport(['src/games/**', 'src/records/**'], ['client', 'server', 'bots', 'ui']),
  mayNotImport(['src/games/*/rules/**'], ['client', 'server', 'bots', 'ui', 'records']),
  mayNotImport(['src/games/*/ui/**'], ['client', 'server']),
  mayNotImport(['src/ui/**'], ['client', 'server', 'pandemic', 'the-cure']),
  mayNotImport(['src/client/**'], ['server']),
  mayNotImport(['src/server/**', 'bots/**'], ['client', 'ui']),
);
