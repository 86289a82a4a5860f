import { parseRecord, replay } from '../../../records';
import { readJournal } from '../../core';
import { byColor, byRegion, countOf, DICE_PER_COLOR, EVENT, listDice, numbersOf } from '../rules';

export const player = (role, region = 1, samples = []) => ({ role, region, samples });

export const samples = (count, color, lockedBy = 0) => Array(count).fill({ color, lockedBy });

export const treat = (die, color = 'red', from = 'region') => [0, 'treat', { die, color, from }];
export const give = (seat, color, to) => [seat, 'giveSamples', { color, to }];
export const END = [0, 'endTurn'];

/** `parts`, with `event` face up and enough in the CDC to buy it. */
export const offering = (event, parts = {}) => ({
  events: [event],
  eventDeck: [event === 'courier' ? 'airlift' : 'courier'],
  cdc: { yellow: 3 },
  ...parts,
});

/** Seat 1 buys it, out of turn. */
export const buy = (event, args = {}) => [
  1,
  EVENT[event].name,
  { pay: Array(EVENT[event].price).fill('yellow'), ...args },
];

/** A Scientist and a Researcher in region 1, unless `role` or `players` says otherwise. */
export function recordOf({ role = 'scientist', chance, moves, ...position } = {}) {
  const players = [player(role), player(role === 'researcher' ? 'scientist' : 'researcher')];
  return { format: 1, game: 'the-cure', chance, moves, position: { players, ...position } };
}

/** The state after `moves`, and the code of the refusal if the last one was illegal. */
export function outcomeOf(parts) {
  const { match, refused } = replay(parseRecord(recordOf(parts)));
  if (refused) expect(refused.index).toBe(parts.moves.length - 1);
  const facts = readJournal(match.log).flatMap((entry) => entry.facts);
  return { ...match.G, facts, match, refused: refused?.refusal.code ?? null };
}

/** Each row is a name, the parts of a record, and what its outcome must hold. */
export const testOutcomes = (rows) =>
  test.each(rows)('%s', (_, parts, expected) =>
    expect(outcomeOf(parts)).toMatchObject({ refused: null, ...expected }),
  );

/** Seat 0 rolls `faces`, with samples on any dice that are not named, and then `moves` follow. */
export function rolling(faces, moves = [], { chance = {}, ...parts } = {}) {
  const count = numbersOf({ role: parts.role ?? 'scientist' }).dice;
  const locked = (parts.players ?? []).flatMap((seat) => seat.samples);
  const free = count - locked.filter(({ lockedBy }) => lockedBy === 0).length;
  const first = [...faces, ...Array(free - faces.length).fill('sample')];
  return {
    ...parts,
    chance: { ...chance, faces: [...first, ...(chance.faces ?? [])] },
    moves: [[0, 'roll'], ...moves],
  };
}

/** `parts` on a track that draws five dice, with the regions filled until `left` are in the bag. */
export function withBagOf(left, { center = {}, cdc = {}, cured = [], players = [], ...parts }) {
  const held = players.flatMap((seat) => seat.samples.map(({ color }) => color));
  const out = (color) =>
    (center[color] ?? 0) + (cdc[color] ?? 0) + countOf([...held, ...cured], color);
  const loose = listDice(byColor((color) => DICE_PER_COLOR - out(color))).slice(left);
  // Region 1 stays empty.
  const regions = byRegion(() => byColor(() => 0));
  loose.forEach((color, index) => (regions[2 + (index % 5)][color] += 1));
  return { track: 21, regions, center, cdc, cured, ...(players.length && { players }), ...parts };
}
