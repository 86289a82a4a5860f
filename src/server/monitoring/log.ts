import { pino, type DestinationStream, type Logger } from 'pino';

/** A database error also carries the row that failed, or its connection and the password. */
function describeError(error: unknown) {
  if (!(error instanceof Error)) return { message: String(error) };
  const { name: type, message, stack, code } = error as NodeJS.ErrnoException;
  return { type, code, message, stack };
}

export const createLog = (level: string, destination: DestinationStream): Logger =>
  pino({ level, serializers: { err: describeError } }, destination);
