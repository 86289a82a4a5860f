// A study as text for an address: a version, a dot, and JSON in zlib's format and base64url.
import { Deflate, Inflate } from 'pako';
import { z } from 'zod';
import { findGame } from '../games';
import type { Diagnostic } from '../games/core/faults';
import { seatSchema } from '../games/core/schema';
import { followSteps, type Study } from './line';
import { LINK_DICTIONARY } from './link-dictionary';
import { checkSetup } from './setup';

const VERSION = 1;
export const LONGEST_LINK = 8000;
export const MOST_STEPS = 1000;
const LONGEST_JSON = 200_000;

/** The words for its diagnostic are in `src/records/locales`. */
export class BadLink extends Error {
  readonly diagnostic: Diagnostic;

  constructor(cause: 'damaged' | 'tooLong' | 'newer') {
    super(`The link cannot be read: ${cause}.`);
    this.diagnostic = { code: `link.${cause}` };
  }
}

const moveSchema = z.looseObject({ name: z.string() });
const answersSchema = z.array(z.union([z.string(), z.number()]));
const contentSchema = z.tuple([
  z.looseObject({ game: z.string() }),
  z.array(z.tuple([seatSchema, moveSchema, answersSchema])).max(MOST_STEPS),
]);

/** It is `null` for a line that is too long for a link. */
export function packLink({ setup, steps }: Study): string | null {
  const json = JSON.stringify([
    setup,
    steps.map(({ seat, move, answers }) => [seat, move, answers]),
  ]);
  const deflate = new Deflate({ level: 9, dictionary: LINK_DICTIONARY });
  deflate.push(json, true);
  const base64 = btoa(Array.from(deflate.result, (byte) => String.fromCharCode(byte)).join(''));
  const link = `${VERSION}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
  const fits = steps.length <= MOST_STEPS && json.length <= LONGEST_JSON;
  return fits && link.length <= LONGEST_LINK ? link : null;
}

/** It is `undefined` if anything is amiss. zlib's checksum catches a changed character. */
function decode(base64url: string): unknown {
  try {
    const binary = atob(base64url.replaceAll('-', '+').replaceAll('_', '/'));
    const inflate = new Inflate({ to: 'string', dictionary: LINK_DICTIONARY });
    inflate.push(Uint8Array.from(binary, (character) => character.charCodeAt(0)));
    const json = inflate.result as string;
    return json.length <= LONGEST_JSON ? JSON.parse(json) : undefined;
  } catch {
    return undefined;
  }
}

/** Throws `BadLink`. The setup may have problems, but then there are no steps. */
export function unpackLink(link: string): Study {
  if (link.length > LONGEST_LINK) throw new BadLink('tooLong');
  // A link that is copied from a chat often takes the sentence's punctuation along.
  const [, version, base64url] = /^(\d+)\.([\w-]+)/.exec(link.trim()) ?? [];
  if (Number(version) > VERSION) throw new BadLink('newer');
  const content = Number(version) === VERSION && contentSchema.safeParse(decode(base64url)).data;
  const setup = content && findGame(content[0].game)?.analysis.setup.safeParse(content[0]).data;
  if (!content || !setup) throw new BadLink('damaged');

  const listed = content[1].map(([seat, move, answers]) => ({ seat, move, answers }));
  const { line } = checkSetup(setup);
  const steps = line ? followSteps(line, listed).steps : [];
  if (steps.length < listed.length) throw new BadLink('damaged');
  return { setup, steps };
}
