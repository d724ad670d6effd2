import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

// Each folder may import only from those before it.
const LAYERS = 'shared cards board coach sheet table learn review rules home'.split(' ');

const oneWay = LAYERS.slice(0, -1).map((folder, place) => ({
  files: [`src/${folder}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      { patterns: [{ regex: `^(\\.\\./)+(${LAYERS.slice(place + 1).join('|')})/` }] },
    ],
  },
}));

export default defineConfig(
  { ignores: ['dist*/', 'src/shared/openapi.d.ts'] },
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  oneWay,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    // The Content-Security-Policy refuses style attributes; the style: directive is allowed.
    rules: { 'svelte/prefer-style-directive': 'error' },
  },
);
