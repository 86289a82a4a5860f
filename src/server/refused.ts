import type { Logger } from 'pino';
import type { z } from 'zod';
import { parse } from '../games/core/schema';
import type { Problem, ServerCode } from '../protocol';

const STATUS: Record<ServerCode, number> = {
  badRequest: 400,
  badCredentials: 403,
  notFound: 404,
  noSuchGame: 404,
  noSuchTable: 404,
  noSuchSeat: 404,
  noSuchCode: 404,
  noSuchTicket: 404,
  noSuchPerson: 404,
  noPerson: 403,
  browserFull: 409,
  notHost: 403,
  notScreen: 403,
  removed: 403,
  notAway: 409,
  stillHere: 409,
  justLeft: 409,
  nobodyToAsk: 409,
  noSuchRequest: 404,
  notSlow: 409,
  alreadyStarted: 409,
  seatKept: 409,
  seatTaken: 409,
  tableFull: 409,
  notFinished: 409,
  notStarted: 409,
  staleState: 409,
  noSuchGroup: 404,
  notMember: 403,
  badInvitation: 403,
  notSenior: 403,
  groupFull: 409,
  tooManyGroups: 409,
  tooManyTables: 409,
  hostNotListed: 403,
  notWebhook: 400,
  subscriptionGone: 410,
  tooLarge: 413,
  tooFast: 429,
  serverError: 500,
};

/** A refusal that the client is told of. Any other error is the server's, and is only logged. */
export class Refused extends Error {
  constructor(
    readonly problem: Problem,
    readonly status = 409,
  ) {
    super(problem.message);
  }
}

export const refused = (
  code: ServerCode,
  message: string,
  { status = STATUS[code], params }: { status?: number; params?: Problem['params'] } = {},
) => new Refused({ code, message, params }, status);

export function asRefused(error: unknown, log: Logger): Refused {
  if (error instanceof Refused) return error;
  log.error({ err: error }, 'A request failed');
  return refused('serverError', 'The server could not do that. Try again.');
}

/** `input` as the schema reads it, or a refusal that names the first bad field. */
export function checked<T>(schema: z.ZodType<T>, input: unknown, status?: number): T {
  const parsed = parse(schema, input);
  if (parsed.error !== undefined) throw refused('badRequest', parsed.error, { status });
  return parsed.value;
}
