import { seatFaults, type Faults } from '../core/faults';
import { firstRepeat } from '../core/lists';
import type { Position } from './record';
import {
  COLORS,
  DICE_PER_COLOR,
  lockedDice,
  REGIONS,
  ROLE_DICE,
  samplesOf,
  sum,
  type Color,
} from './rules';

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
        yield [`${field}.samples`, 'lockedByNobody', { seat: lockedBy }];
      }
      if (cured.includes(color)) yield [`${field}.samples`, 'alreadyCured', { color }];
    }
    const [locked, owned] = [lockedDice(position, seat), ROLE_DICE[role].count];
    if (locked > owned) {
      yield ['players', 'tooManyLocked', { listed: locked, seat, most: owned }];
    }
    if (helicopters > 0 && role !== 'dispatcher') {
      yield [`${field}.helicopters`, 'noHelicopters', { listed: helicopters, role }];
    }
  }
}

function* boardFaults(position: Position): Faults {
  const { cured, events, eventDeck, buried } = position;
  const curedTwice = firstRepeat(cured);
  if (curedTwice) yield ['cured', 'twice', { item: curedTwice }];
  if (cured.length === COLORS.length) yield ['cured', 'allCured'];
  for (const color of COLORS) {
    const listed = outOfBag(position, color);
    if (listed <= DICE_PER_COLOR) continue;
    const fields = 'regions, center, cdc, samples, cured';
    yield [fields, 'tooManyDice', { listed, color, most: DICE_PER_COLOR }];
  }
  const repeated = firstRepeat([...events, ...eventDeck]);
  if (repeated) {
    yield [eventDeck.includes(repeated) ? 'eventDeck' : 'events', 'twice', { item: repeated }];
  }
  if (buried > eventDeck.length) yield ['buried', 'moreThanDeck', { listed: buried }];
}

export function* positionFaults(position: Position): Faults {
  yield* seatFaults(position);
  yield* playerFaults(position);
  yield* boardFaults(position);
}
