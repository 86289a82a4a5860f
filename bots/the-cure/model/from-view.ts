import {
  COLORS,
  EVENTS,
  eventsInForce,
  FACES,
  harmlessLeft,
  REGIONS,
  ROLES,
  type EventId,
  type View,
} from '../../../src/games/the-cure/rules';
import { LOST, ONGOING, WON } from '../../search';
import { startEvent } from './events';
import {
  At,
  cellOf,
  createPosition,
  heldAt,
  lockedAt,
  Progress,
  regionAt,
  roleAt,
  Slot,
  type Position,
} from './position';
import { indexIn } from './tables';

const PROGRESS = {
  starting: Progress.Acting,
  acting: Progress.Acting,
  gave: Progress.Gave,
  tried: Progress.Tried,
};

const numbered = (events: EventId[]) => events.map((event) => indexIn(EVENTS, event));

export function positionOf(view: View): Position {
  const position = createPosition();
  COLORS.forEach((name, color) => {
    for (const region of REGIONS) position[cellOf(region - 1, color)] = view.regions[region][name];
    position[At.Center + color] = view.center[name];
    position[At.Cdc + color] = view.cdc[name];
    position[At.Bag + color] = view.bag[name];
    position[At.Cured + color] = Number(view.cured.includes(name));
  });
  view.players.forEach(({ role, region, samples, helicopters }, seat) => {
    position[roleAt(seat)] = indexIn(ROLES, role);
    position[regionAt(seat)] = region - 1;
    position[At.Helicopters] += helicopters;
    for (const { color, lockedBy } of samples) {
      position[heldAt(seat, COLORS.indexOf(color))]++;
      position[lockedAt(lockedBy, COLORS.indexOf(color))]++;
    }
  });
  for (const { face, status } of view.dice) {
    if (status === 'ready') position[At.Ready + FACES.indexOf(face)]++;
  }

  const deck = numbered([...view.unseenEvents, ...view.buriedEvents]);
  position.fill(Slot.Unused, At.Events, At.InForce).set(numbered(view.events), At.Events);
  for (const event of numbered(eventsInForce(view))) startEvent(position, event);
  position.set(deck, At.Deck);
  position[At.DeckSize] = deck.length;
  position[At.Unseen] = view.unseenEvents.length;

  position[At.TreatsLeft] = view.treating?.left ?? 0;
  position[At.Progress] = PROGRESS[view.progress];
  position[At.Seats] = view.players.length;
  position[At.Current] = view.current;
  position[At.Turn] = view.turn;
  position[At.Track] = view.track;
  position[At.Outbreaks] = view.outbreaks;
  position[At.HarmlessLeft] = harmlessLeft(view);
  position[At.Status] = view.result ? (view.result.won ? WON : LOST) : ONGOING;
  return position;
}
