// The changes that the editor makes to a setup. None can put an event in two places.
import { klona } from 'klona/json';
import type { TableChoices } from '../../../../ui';
import { resizedTeam } from '../../../../ui/setup/team';
import type { Seat } from '../../../core';
import type { CureSetup } from '../../analysis/setup';
import {
  DICE_PER_COLOR,
  facesOf,
  FACE_UP_EVENTS,
  HOME,
  REGION_LIMIT,
  samplesOf,
  setOf,
  type Color,
  type EventId,
  type Place,
} from '../../rules';

type Position = CureSetup['position'];
/** The bag holds the dice that are nowhere else. */
export type OpenPlace = Exclude<Place, 'bag'>;

export const diceIn = (position: Position, place: OpenPlace) =>
  typeof place === 'number' ? position.regions[place] : position[place];

export function addDice(position: Position, place: OpenPlace, color: Color, count: number): void {
  const dice = diceIn(position, place);
  const most = typeof place === 'number' ? REGION_LIMIT : DICE_PER_COLOR;
  dice[color] = Math.max(0, Math.min(most, dice[color] + count));
}

export function addSample(position: Position, seat: Seat, color: Color, lockedBy: Seat): void {
  const player = position.players[seat];
  if (samplesOf(player, color) < DICE_PER_COLOR) player.samples.push({ color, lockedBy });
}

/** Takes a sample that lies on a die of `lockedBy`, if there is one, or else any of its color. */
export function removeSample(position: Position, seat: Seat, color: Color, lockedBy: Seat): void {
  const { samples } = position.players[seat];
  const ofColor = samples.filter((sample) => sample.color === color);
  const taken = ofColor.find((sample) => sample.lockedBy === lockedBy) ?? ofColor.at(-1);
  if (taken) samples.splice(samples.indexOf(taken), 1);
}

/**
 * Moves an event to `pile`, or back among the unseen if it is there already. One too many on offer
 * takes the place of the oldest.
 */
export function toggleEvent(
  position: Position,
  event: EventId,
  pile: 'events' | 'eventDeck',
): void {
  const wasThere = position[pile].includes(event);
  position.events = position.events.filter((each) => each !== event);
  position.eventDeck = position.eventDeck.filter((each) => each !== event);
  if (!wasThere) position[pile].push(event);
  position.events = position.events.slice(-FACE_UP_EVENTS);
  position.buried = position.eventDeck.length;
}

export function withTable(setup: CureSetup, { players: size }: TableChoices): CureSetup {
  const position = klona(setup.position);
  position.players = resizedTeam(position.players, size, setOf().roles, (role) => ({
    role,
    region: HOME,
    samples: [],
    helicopters: 0,
  }));
  if (position.current >= size) position.current = 0;
  for (const [seat, player] of position.players.entries()) {
    if (!facesOf(player.role).includes('helicopter')) player.helicopters = 0;
    for (const sample of player.samples) if (sample.lockedBy >= size) sample.lockedBy = seat;
  }
  return { ...setup, position };
}
