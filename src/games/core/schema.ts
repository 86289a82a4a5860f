import { z } from 'zod';

const LONGEST_QUOTE = 60;

/** An id from a closed set, with a message that names the set without listing it. */
export const oneOf = <const Id extends string>(ids: readonly Id[], noun: string) =>
  z.enum(ids, `expected ${noun}`);

export const seatSchema = z.int().min(0);
export const noArguments = z.object({});

function quote(value: unknown): string {
  if (value === undefined) return 'nothing';
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === 'object' && value !== null) return 'an object';
  const text = JSON.stringify(value);
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

function describeIssue(issue: z.core.$ZodIssue): string {
  const field = z.core.toDotPath(issue.path).slice(0, 2 * LONGEST_QUOTE);
  const message = issue.message.replace(/^Invalid \w+: |, received \w+$/g, '');
  const saysValue = issue.code === 'custom' || issue.code === 'unrecognized_keys';
  const found = saysValue ? '' : `, found ${quote(issue.input)}`;
  return `${field ? `${field}: ` : ''}${message}${found}.`;
}

export type Parsed<T, Failure = unknown> =
  { value: T; error?: undefined } | ({ error: string } & Failure);

/** Checks `input`. A failure is one sentence that names the first bad field and its value. */
export function parse<T>(
  schema: z.core.$ZodType<T>,
  input: unknown,
): Parsed<T, { issue: z.core.$ZodIssue }> {
  const result = z.safeParse(schema, input, { reportInput: true });
  if (result.success) return { value: result.data };
  const [issue] = result.error.issues;
  return { error: describeIssue(issue), issue };
}
