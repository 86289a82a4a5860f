// What is wrong with a file, as data, so that a page can say it in the player's language.
import { createInstance, type TFunction } from 'i18next';
import { visit } from 'jsonc-parser';
import { z } from 'zod';
import type { Diagnostic } from '../games/core/faults';
import english from './locales/en.json';

const LONGEST_QUOTE = 60;
const MOST_VALUES = 8;
const EXAMPLES = 3;
const TYPES: Record<string, string> = { tuple: 'array', record: 'object' };

export const cut = (text: string) =>
  text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;

function quote(value: unknown): string {
  if (typeof value !== 'object' || value === null) return cut(JSON.stringify(value));
  return Array.isArray(value) ? '[…]' : '{…}';
}

function causeOf(issue: z.core.$ZodIssue): Omit<Diagnostic, 'field'> {
  const { input } = issue;
  if (input === undefined) return { code: 'missing' };
  const found = quote(input);
  switch (issue.code) {
    case 'invalid_type':
      return { code: `type.${TYPES[issue.expected] ?? issue.expected}`, params: { found } };
    case 'invalid_value': {
      const isShort = issue.values.length <= MOST_VALUES;
      const values = (isShort ? issue.values : issue.values.slice(0, EXAMPLES))
        .map(quote)
        .join(', ');
      return { code: isShort ? 'notListed' : 'notKnown', params: { found, values } };
    }
    case 'unrecognized_keys':
      return { code: 'unknownKey', params: { found: quote(issue.keys[0]) } };
    case 'too_big':
    case 'too_small': {
      const isOver = issue.code === 'too_big';
      const limit = Number(isOver ? issue.maximum : issue.minimum);
      return Array.isArray(input)
        ? { code: isOver ? 'tooLong' : 'tooShort', params: { length: input.length, limit } }
        : { code: isOver ? 'tooBig' : 'tooSmall', params: { found, limit } };
    }
    default:
      return { code: 'invalid', params: { found } };
  }
}

/** `within` is the path of the value that the schema checked. */
export function diagnosticOf(issue: z.core.$ZodIssue, within: PropertyKey[] = []): Diagnostic {
  if (issue.code === 'custom' && issue.params?.diagnostic) return issue.params.diagnostic;
  return { field: cut(z.core.toDotPath([...within, ...issue.path])), ...causeOf(issue) };
}

/** Where `text` stops being JSON. `JSON.parse` says so differently in each browser, if at all. */
export function syntaxDiagnostic(text: string): Diagnostic | undefined {
  if (text.trim() === '') return { code: 'empty' };
  let diagnostic: Diagnostic | undefined;
  function onError(_code: number, _offset: number, _length: number, line: number, column: number) {
    diagnostic = { code: 'syntax', params: { line: line + 1, column: column + 1 } };
    throw new SyntaxError();
  }
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch {
    // `visit` stopped at the first mistake, or at nesting too deep to follow.
  }
  return diagnostic;
}

/** `t` is of the `records` namespace. */
export const formatDiagnostic = (t: TFunction, { field, code, params }: Diagnostic): string =>
  `${field ? `${field}: ` : ''}${t(code, { replace: params })}.`;

export function formatInEnglish(diagnostic: Diagnostic): string {
  const i18n = createInstance();
  void i18n.init({
    lng: 'en',
    resources: { en: { translation: english } },
    initAsync: false,
    interpolation: { escapeValue: false },
  });
  return formatDiagnostic(i18n.t, diagnostic);
}
