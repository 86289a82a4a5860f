import { LobbyClientError } from 'boardgame.io/client';
import i18next from 'i18next';
import type { Problem } from '../protocol';

export const UNREACHABLE: Problem = { code: 'unreachable', message: 'The server did not answer.' };

/** Unlike an unreachable server's, this request may have been carried out. */
export const UNANSWERED: Problem = { code: 'unanswered', message: 'The answer was lost.' };

/** What the server said, if it was the server that failed a request. */
export const problemOf = (error: unknown): Problem =>
  error instanceof LobbyClientError && error.details?.code ? error.details : UNREACHABLE;

export const isGone = ({ code }: Problem) => code === 'noSuchTable';

/** Falls back on the server's English, for a code that the lobby has no sentence for. */
export const sayProblem = ({ code, params, message }: Problem): string =>
  i18next.t([`problem.${code}`, 'problem.other'], { replace: { ...params, message } });
