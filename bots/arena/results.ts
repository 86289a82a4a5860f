// The file of `--results`: see docs/arena.md.
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import Papa from 'papaparse';
import { z } from 'zod';
import { findGame } from '../../src/games';
import { printable } from '../../src/games/core/printable';
import { parse } from '../../src/games/core/schema';
import { GAME_BOTS } from '../index';
import { dealMatch } from './play-game';
import { seedOf, type Deals, type PlayedGame, type Side } from './run';
import type { Summary } from './standings';

/** What a spreadsheet would take for a formula. */
const FORMULA = /^[=+\-@\t\r]/;

const isCsv = (file: string) => /\.csv$/i.test(file);
const rolesIn = ({ players }: PlayedGame['ending']) => players.map(({ role }) => role).join();

export function rowOf(deals: Deals, number: number, side: Side, played: PlayedGame) {
  const { seed, game, players, options } = deals;
  const { outcome, ending, turns, decisions, cpuMs, thinkingMs } = played;
  return {
    ...{ number, seed, game, players, ...options },
    ...{ randomRoles: !deals.roles, roles: rolesIn(ending) },
    ...{ side: side.name, bots: side.bots.join(), budget: side.budget ?? null },
    ...{ won: outcome.won, reason: outcome.reason, turns, ...GAME_BOTS[game].progress(ending) },
    decisions,
    ...{ cpuMs: Number(cpuMs.toFixed(1)), thinkingMs: Number(thinkingMs.toFixed(1)) },
  };
}

/** Gives a function that adds a row to the file at once. The first row replaces what it held. */
export function resultsWriter(file: string): (row: object) => void {
  mkdirSync(dirname(file), { recursive: true });
  // So that a file that cannot be written is found out before any game is played.
  appendFileSync(file, '');
  let header = true;
  return (row) => {
    const line = isCsv(file)
      ? Papa.unparse([row], { header, newline: '\n', escapeFormulae: FORMULA })
      : printable(JSON.stringify(row));
    writeFileSync(file, `${line}\n`, { flag: header ? 'w' : 'a' });
    header = false;
  };
}

const rowSchema = z.looseObject({
  number: z.int().min(1),
  roles: z.string(),
  side: z.enum(['bot', 'versus']),
  bots: z.coerce.string(),
  budget: z.int().nullable(),
  won: z.boolean(),
  reason: z.string(),
  turns: z.int(),
  decisions: z.int().default(0),
  cpuMs: z.number(),
  thinkingMs: z.number(),
});
type Row = z.infer<typeof rowSchema>;

/** pandas writes `True`, and a spreadsheet `TRUE`. */
const lowerBoolean = (cell: string) => cell.replace(/^(true|false)$/i, (is) => is.toLowerCase());

function readRows(file: string): Row[] {
  const text = readFileSync(file, 'utf8').trim();
  const entries = isCsv(file)
    ? Papa.parse(text, {
        header: true,
        dynamicTyping: true,
        skipEmptyLines: 'greedy',
        transform: lowerBoolean,
      }).data
    : text.split('\n').filter((line) => line.trim());
  return entries.map((entry, index) => {
    const fault = (cause: string) => new Error(`Row ${index + 1} of ${file} ${cause}`);
    try {
      if (typeof entry === 'string') entry = JSON.parse(entry);
    } catch {
      throw fault(
        'is not JSON. --versus takes results, a bot’s .js or .mjs file, or exec:COMMAND.',
      );
    }
    const row = parse(rowSchema, entry);
    if (row.error !== undefined) throw fault(`is not a game’s result. ${row.error}`);
    return row.value;
  });
}

/** What makes a row's game another deal than the run's game of the same number. */
function mismatchOf(row: Row, deals: Deals): string | undefined {
  const { game, players, seed, options } = deals;
  const { rules } = findGame(game)!;
  const roles = rolesIn(dealMatch(rules, players, { ...deals, seed: seedOf(deals, row.number) }).G);
  const table = { game, players, seed, ...options };
  const ours: Record<string, unknown> = { ...table, randomRoles: !deals.roles, roles };
  // Options that are off have no column, so the row may have more of them than the run.
  const fields = Object.keys({ ...table, ...rules.options.safeParse(row).data, ...ours });
  const field = fields.find((key) => row[key] !== ours[key]);
  const show = (value: unknown) => JSON.stringify(value ?? false);
  return field && `${field} ${show(row[field])}, and this run has ${show(ours[field])}`;
}

/** The games that an earlier run's `--bot` played on these deals, in order. */
export function readResults(file: string, deals: Deals) {
  const rows = new Map<number, Row>();
  for (const row of readRows(file).filter(({ side }) => side === 'bot')) {
    if (rows.has(row.number)) throw new Error(`${file} has game ${row.number} twice.`);
    rows.set(row.number, row);
  }
  const games = Array.from({ length: deals.games }, (_, index): Summary => {
    const row = rows.get(index + 1);
    if (!row) throw new Error(`${file} lacks game ${index + 1}, and --games is ${deals.games}.`);
    const mismatch = mismatchOf(row, deals);
    if (mismatch) throw new Error(`${file} is of other deals: game ${row.number} has ${mismatch}.`);
    const { won, reason, turns, decisions, cpuMs, thinkingMs } = row;
    return { outcome: { won, reason }, turns, decisions, cpuMs, thinkingMs };
  });
  const { bots, budget } = rows.get(1)!;
  return { bot: bots, budget: budget ?? undefined, games };
}
