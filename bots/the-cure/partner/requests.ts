// What the scripted partner may wish for.
import {
  COLORS,
  EVENT,
  EVENTS,
  facesOf,
  givesFreely,
  inputOf,
  isAffordable,
  REGION_LIMIT,
  REGIONS,
  samplesOf,
  total,
  type InputKind,
  type TheCure,
} from '../../../src/games/the-cure/rules';
import { LUCK_LEVELS } from '../../../src/games/the-cure/talk';
import type { Occasion, PartnerGame } from '../../partner/types';

type Now = Occasion<TheCure>;

const uncured = ({ view }: Now) => COLORS.filter((color) => !view.cured.includes(color));

const colorHeld = (now: Now, least: number) =>
  now.pick(
    uncured(now).filter((color) => samplesOf(now.view.players[now.to], color) >= least),
    COLORS,
  );

/** A color that both hold, and that `taker` holds no less of. */
function colorToPass(now: Now, taker: number) {
  const { players } = now.view;
  const pooled = uncured(now).filter((color) => {
    const given = samplesOf(players[now.to], color);
    return given > 0 && given <= samplesOf(players[taker], color);
  });
  return now.pick(pooled, COLORS);
}

const hotSpots = ({ view }: Now) =>
  REGIONS.filter((region) => Math.max(...Object.values(view.regions[region])) >= REGION_LIMIT - 1);

const offersEventOn = ({ view }: Now, kind: InputKind) =>
  view.events.some((event) => inputOf(EVENT[event], kind));

const anotherSeat = ({ view, to, pick }: Now) =>
  pick([...view.players.keys()].filter((seat) => seat !== to))!;

export const REQUESTS: PartnerGame<TheCure>['wishes'] = {
  meet(now) {
    const region = now.pick(hotSpots(now), REGIONS);
    return region && { type: 'meet', region };
  },
  go(now) {
    const region = now.pick(hotSpots(now), REGIONS);
    return region && { type: 'go', region };
  },
  treat(now) {
    const region = now.pick(hotSpots(now), REGIONS);
    return region && { type: 'treat', region };
  },
  clear: ({ view, isSilly }) => (isSilly || total(view.center) > 0 ? { type: 'clear' } : undefined),
  sample(now) {
    const color = now.pick(
      uncured(now).filter((color) => now.view.center[color] > 0),
      COLORS,
    );
    return color && { type: 'sample', color };
  },
  cure(now) {
    const color = colorHeld(now, 3);
    return color && { type: 'cure', color };
  },
  keep(now) {
    const color = colorHeld(now, 1);
    return color && { type: 'keep', color };
  },
  collect(now) {
    const color = colorHeld(now, 2);
    return color && { type: 'collect', color };
  },
  give(now) {
    const color = colorToPass(now, now.from);
    return color && { type: 'give', color };
  },
  handOver(now) {
    const other = anotherSeat(now);
    const color = colorToPass(now, other);
    const region = now.pick([now.view.players[other].region], REGIONS)!;
    return color && { type: 'handOver', color, other, region };
  },
  send(now) {
    const { view, to, isSilly } = now;
    const other = anotherSeat(now);
    const color = colorToPass(now, other);
    const canSend = givesFreely(view.players[to]) || offersEventOn(now, 'receiver');
    return color && (canSend || isSilly) ? { type: 'send', color, other } : undefined;
  },
  buy({ view, pick }) {
    const event = pick(
      view.events.filter((event) => isAffordable(view, event)),
      EVENTS,
    );
    return event && { type: 'buy', event };
  },
  save({ view, pick }) {
    const event = pick(view.events, EVENTS);
    return event && { type: 'save', event };
  },
  lift(now) {
    const { view, from, to, pick } = now;
    const canLift =
      offersEventOn(now, 'pawn') || facesOf(view.players[to].role).includes('helicopter');
    const region = pick(canLift ? hotSpots(now) : [], REGIONS);
    return region && { type: 'lift', pawn: from, region };
  },
  reroll: () => ({ type: 'reroll' }),
  luck: ({ pick }) => ({ type: 'luck', level: pick(LUCK_LEVELS)! }),
};
