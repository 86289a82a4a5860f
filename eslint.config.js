import js from '@eslint/js';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { LAYERS } from './eslint.layers.js';

const TESTS = ['**/*.test.{ts,tsx}', '**/testing/**', 'e2e/**'];

const onlyImports = ([files, allowed]) => ({
  files,
  ignores: TESTS,
  rules: {
    'import-x/no-restricted-paths': [
      'error',
      {
        basePath: import.meta.dirname,
        zones: [
          {
            target: '.',
            from: '.',
            except: [...new Set(allowed), 'node_modules'],
            message: 'Imports point one way: see eslint.layers.js.',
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
  {
    files: ['**/*.{ts,tsx}', 'src/**/*.js'],
    ignores: TESTS,
    plugins: { 'import-x': importX },
    settings: {
      'import-x/resolver-next': [createNodeResolver({ extensions: ['.ts', '.tsx'] })],
    },
    rules: {
      // Under Jest, an export keeps the value that it had when its module loaded.
      'import-x/no-mutable-exports': 'error',
      'no-restricted-imports': [
        'error',
        { patterns: [{ regex: '/testing(/|$)', message: 'Only tests may import a test helper.' }] },
      ],
    },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': [
        'error',
        ...['localStorage', 'sessionStorage'].map((name) => ({
          name,
          message: 'It throws where site data is blocked. Use src/ui/storage.ts.',
        })),
      ],
    },
  },
  LAYERS.map(onlyImports),
);
