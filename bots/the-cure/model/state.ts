import {
  COLORS,
  EVENTS,
  FACES,
  isShielded,
  REGIONS,
  ROLES,
  type View,
} from '../../../src/games/the-cure/rules';
import { LOST, ONGOING, WON } from '../../search';

/**
 * A position as bytes. Colors, roles, faces and events are indexes into the rules' lists, regions
 * count from 0, and a cell is `4 * region + color`. It holds nothing that a seat cannot see.
 */
export type State = Uint8Array;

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

export const createState = (): State => new Uint8Array(At.Size);
export const copy = (from: State, to: State): void => to.set(from);

export const sumOfColors = (s: State, at: number) => s[at] + s[at + 1] + s[at + 2] + s[at + 3];
export const currentRegion = (s: State) => s[At.Region + s[At.Current]];
export const currentRole = (s: State) => s[At.Role + s[At.Current]];

const PROGRESS = {
  starting: Progress.Acting,
  acting: Progress.Acting,
  gave: Progress.Gave,
  tried: Progress.Tried,
};

export function fromView(view: View): State {
  const s = createState();
  COLORS.forEach((name, color) => {
    for (const region of REGIONS) s[4 * (region - 1) + color] = view.regions[region][name];
    s[At.Center + color] = view.center[name];
    s[At.Cdc + color] = view.cdc[name];
    s[At.Bag + color] = view.bag[name];
    s[At.Cured + color] = Number(view.cured.includes(name));
  });
  view.players.forEach(({ role, region, samples, helicopters }, seat) => {
    s[At.Role + seat] = ROLES.indexOf(role);
    s[At.Region + seat] = region - 1;
    s[At.Helicopters] += helicopters;
    for (const { color, lockedBy } of samples) {
      s[At.Held + 4 * seat + COLORS.indexOf(color)]++;
      s[At.Locked + 4 * lockedBy + COLORS.indexOf(color)]++;
    }
  });
  for (const { face, status } of view.dice) {
    if (status === 'ready') s[At.Ready + FACES.indexOf(face)]++;
  }
  const numbered = (events: View['events']) => events.map((event) => EVENTS.indexOf(event));
  const deck = numbered([...view.unseenEvents, ...view.buriedEvents]);
  s.fill(Slot.Unused, At.Events, At.QuietNight).set(numbered(view.events), At.Events);
  s.set(deck, At.Deck);
  s[At.DeckSize] = deck.length;
  s[At.Unseen] = view.unseenEvents.length;
  s[At.TreatsLeft] = view.treating?.left ?? 0;
  s[At.QuietNight] = Number(view.quietNight);
  s[At.EarlyWarning] = Number(view.earlyWarning);
  s[At.FieldHospital] = Number(view.fieldHospital);
  s[At.Progress] = PROGRESS[view.progress];
  s[At.Seats] = view.players.length;
  s[At.Current] = view.current;
  s[At.Turn] = view.turn;
  s[At.Track] = view.track;
  s[At.Outbreaks] = view.outbreaks;
  s[At.Shielded] = Number(isShielded(view));
  s[At.Status] = view.result ? (view.result.won ? WON : LOST) : ONGOING;
  return s;
}
