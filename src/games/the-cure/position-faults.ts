import { seatFaults, type Faults } from '../core/faults';
import { firstRepeat } from '../core/lists';
import type { Position } from './record';
import {
  facesOf,
  lockedDice,
  numbersOf,
  REGIONS,
  samplesOf,
  setOf,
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
    const [locked, owned] = [lockedDice(position, seat), numbersOf({ role }).dice];
    if (locked > owned) {
      yield ['players', 'tooManyLocked', { listed: locked, seat, most: owned }];
    }
    if (helicopters > 0 && !facesOf(role).includes('helicopter')) {
      yield [`${field}.helicopters`, 'noHelicopters', { listed: helicopters, role }];
    }
  }
}

function* boardFaults(position: Position): Faults {
  const { cured, events, eventDeck, buried } = position;
  const { colors, dice } = setOf();
  const curedTwice = firstRepeat(cured);
  if (curedTwice) yield ['cured', 'twice', { item: curedTwice }];
  if (cured.length === colors.length) yield ['cured', 'allCured'];
  for (const color of colors) {
    const listed = outOfBag(position, color);
    if (listed <= dice[color]) continue;
    const fields = 'regions, center, cdc, samples, cured';
    yield [fields, 'tooManyDice', { listed, color, most: dice[color] }];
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
