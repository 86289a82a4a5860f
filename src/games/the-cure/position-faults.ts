import { COLORS, type Color } from '../core';
import { seatFaults, type Faults } from '../core/faults';
import { firstRepeat } from '../core/lists';
import type { Position } from './record';
import { DICE_PER_COLOR, lockedDice, REGIONS, ROLE_DICE, samplesOf, sum } from './rules';

export const outOfBag = (position: Position, color: Color): number =>
  sum([
    ...REGIONS.map((region) => position.regions[region][color]),
    ...position.players.map((player) => samplesOf(player, color)),
    position.center[color],
    position.cdc[color],
    Number(position.cured.includes(color)),
  ]);

function* playerFaults(position: Position): Faults {
  const { players, cured } = position;
  for (const [seat, { role, samples, helicopters }] of players.entries()) {
    const field = `players[${seat}]`;
    for (const { color, lockedBy } of samples) {
      if (lockedBy >= players.length) {
        yield [`${field}.samples`, `lockedBy is ${lockedBy}, but there is no such seat`];
      }
      if (cured.includes(color)) yield [`${field}.samples`, `"${color}" is already cured`];
    }
    const [locked, owned] = [lockedDice(position, seat), ROLE_DICE[role].count];
    if (locked > owned) {
      yield ['players', `${locked} samples are lockedBy seat ${seat}, which has ${owned} dice`];
    }
    if (helicopters > 0 && role !== 'dispatcher') {
      yield [`${field}.helicopters`, `${helicopters} kept by the role "${role}", which has none`];
    }
  }
}

function* boardFaults(position: Position): Faults {
  const { cured, events, eventDeck, buried } = position;
  const curedTwice = firstRepeat(cured);
  if (curedTwice) yield ['cured', `"${curedTwice}" is listed twice`];
  if (cured.length === COLORS.length) yield ['cured', 'with 4 cures the game is already over'];
  for (const color of COLORS) {
    const listed = outOfBag(position, color);
    if (listed <= DICE_PER_COLOR) continue;
    const fields = 'regions, center, cdc, samples and cured';
    yield [fields, `${listed} ${color} dice are listed, but there are ${DICE_PER_COLOR}`];
  }
  const repeated = firstRepeat([...events, ...eventDeck]);
  if (repeated) {
    yield [eventDeck.includes(repeated) ? 'eventDeck' : 'events', `"${repeated}" is listed twice`];
  }
  if (buried > eventDeck.length) yield ['buried', `${buried} is more than eventDeck holds`];
}

export function* positionFaults(position: Position): Faults {
  yield* seatFaults(position);
  yield* playerFaults(position);
  yield* boardFaults(position);
}
