import {
  COLORS,
  EVENTS,
  FACES,
  harmlessLeft,
  REGIONS,
  ROLES,
  type View,
} from '../../../src/games/the-cure/rules';
import { LOST, ONGOING, WON } from '../../search';

/**
 * A position as bytes. Colors, roles, faces and events are indexes into the rules' lists, regions
 * count from 0, and a cell is `4 * region + color`. It holds nothing that a seat cannot see.
 */
export type Position = Uint8Array;

/** Where each field starts. An enum, so that the bundler writes the numbers into the hot loops. */
export const enum At {
  Cells = 0,
  Center = 24,
  Cdc = 28,
  Bag = 32,
  Cured = 36,
  Region = 40,
  /** By `4 * seat + color`: the samples that the seat holds, and its dice under anyone's. */
  Held = 45,
  Locked = 65,
  /** Unspent dice, by face. */
  Ready = 85,
  TreatsLeft = 98,
  /** Three slots. */
  Events = 99,
  QuietNight = 102,
  EarlyWarning,
  FieldHospital,
  Helicopters,
  Progress,
  Pending,
  /** The color of a pending cure roll. */
  Trying,
  /** No plan changes the fields from here on, but for the deck and the trail. */
  Fixed,
  Role = Fixed,
  Seats = 114,
  Current,
  Turn,
  Track,
  Outbreaks,
  Shielded,
  Status,
  /** The deck starts with `Unseen` events in no order, and goes on with the buried ones. */
  Unseen,
  DeckSize,
  Deck,
  TrailEnd = 133,
  Trail,
  /** The Researcher is holding her samples back this turn, so no plan may count on them. */
  NoLoan = 254,
  Size,
}

export const enum Progress {
  Acting,
  Gave,
  Tried,
}

/** The chance that an after-state waits for. */
export const enum Pending {
  Nothing,
  Reroll,
  Cure,
  Infection,
}

export const enum Slot {
  /** Its event was bought, and chance has yet to turn up the next. */
  Bought = 254,
  Unused,
}

export const createPosition = (): Position => new Uint8Array(At.Size);
export const copy = (from: Position, to: Position): void => to.set(from);

export const sumOfColors = (position: Position, at: number) =>
  position[at] + position[at + 1] + position[at + 2] + position[at + 3];
export const currentRegion = (position: Position) => position[At.Region + position[At.Current]];
export const currentRole = (position: Position) => position[At.Role + position[At.Current]];

const PROGRESS = {
  starting: Progress.Acting,
  acting: Progress.Acting,
  gave: Progress.Gave,
  tried: Progress.Tried,
};

export function positionOf(view: View): Position {
  const position = createPosition();
  COLORS.forEach((name, color) => {
    for (const region of REGIONS) position[4 * (region - 1) + color] = view.regions[region][name];
    position[At.Center + color] = view.center[name];
    position[At.Cdc + color] = view.cdc[name];
    position[At.Bag + color] = view.bag[name];
    position[At.Cured + color] = Number(view.cured.includes(name));
  });
  view.players.forEach(({ role, region, samples, helicopters }, seat) => {
    position[At.Role + seat] = ROLES.indexOf(role);
    position[At.Region + seat] = region - 1;
    position[At.Helicopters] += helicopters;
    for (const { color, lockedBy } of samples) {
      position[At.Held + 4 * seat + COLORS.indexOf(color)]++;
      position[At.Locked + 4 * lockedBy + COLORS.indexOf(color)]++;
    }
  });
  for (const { face, status } of view.dice) {
    if (status === 'ready') position[At.Ready + FACES.indexOf(face)]++;
  }
  const numbered = (events: View['events']) => events.map((event) => EVENTS.indexOf(event));
  const deck = numbered([...view.unseenEvents, ...view.buriedEvents]);
  position.fill(Slot.Unused, At.Events, At.QuietNight).set(numbered(view.events), At.Events);
  position.set(deck, At.Deck);
  position[At.DeckSize] = deck.length;
  position[At.Unseen] = view.unseenEvents.length;
  position[At.TreatsLeft] = view.treating?.left ?? 0;
  position[At.QuietNight] = Number(view.quietNight);
  position[At.EarlyWarning] = Number(view.earlyWarning);
  position[At.FieldHospital] = Number(view.fieldHospital);
  position[At.Progress] = PROGRESS[view.progress];
  position[At.Seats] = view.players.length;
  position[At.Current] = view.current;
  position[At.Turn] = view.turn;
  position[At.Track] = view.track;
  position[At.Outbreaks] = view.outbreaks;
  position[At.Shielded] = harmlessLeft(view);
  position[At.Status] = view.result ? (view.result.won ? WON : LOST) : ONGOING;
  return position;
}
