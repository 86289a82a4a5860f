// Reads the values of the arena's --bot and --versus.
import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { InvalidArgumentError } from 'commander';
import { commandOf, isAgent } from '../../bots/arena/agents/protocol';
import { BUILT_IN_BOTS } from '../../bots/arena/create-bot';

const isFile = (name: string) => existsSync(name) && statSync(name).isFile();
const isModule = (name: string) => /\.[cm]?[jt]s$/.test(name) && isFile(name);

/** Whether a shell would take the next character to be quoted. */
const endsQuoted = (command: string) =>
  /['"\\]/.test(command.replace(/\\.|'[^']*'|"(\\.|[^"\\])*"/gs, ''));

/** A comma in a command belongs to the command, unless it is unquoted and a bot follows it. */
function splitSeats(list: string): string[] {
  const seats: string[] = [];
  for (const part of list.split(',')) {
    const [last, name] = [seats.at(-1)?.trimStart() ?? '', part.trim()];
    const isBot = BUILT_IN_BOTS.includes(name) || isAgent(name) || isModule(name);
    if (isAgent(last) && (endsQuoted(last) || !isBot)) seats.push(`${seats.pop()},${part}`);
    else seats.push(part);
  }
  return seats.map((name) => name.trim());
}

function parseBot(name: string): string {
  if (isAgent(name) && !commandOf(name)) {
    throw new InvalidArgumentError('exec: needs a command, as in "exec:python3 agent.py".');
  }
  if (isAgent(name) || BUILT_IN_BOTS.includes(name) || isFile(name)) return name;
  throw new InvalidArgumentError(
    /[./\\]/.test(name)
      ? `There is no file ${resolve(name)}.`
      : `The bots are ${BUILT_IN_BOTS.join(', ')}, a file such as ./my-bot.js, or exec:COMMAND.`,
  );
}

export const parseBots = (list: string): string[] => splitSeats(list).map(parseBot);

/** Bots, or the name of a file of results. */
export const parseVersus = (text: string): string[] | string =>
  isFile(text) && !isModule(text) && !BUILT_IN_BOTS.includes(text) ? text : parseBots(text);
