import { percent } from '../../../../ui/team/chance';
import type { Seat } from '../../../core';
import {
  COLORS,
  cureBonus,
  cureChance,
  EVENT,
  eventsInForce,
  freeDice,
  harmlessLeft,
  isAction,
  legalMoves,
  nextAlarm,
  rateAt,
  readyDice,
  REGION_LIMIT,
  samplesOf,
  spacesDue,
  total,
  TRACK,
  type Action,
  type Color,
  type Move,
  type MoveNamed,
  type Player,
  type View,
} from '../../rules';
import { eventsWorthBuying } from './purchases';
import { biohazardDanger, treatsLeft } from './warnings';
import { isBagShort, wayOut } from './way-out';

export interface Prospect {
  color: Color;
  count: number;
  chance: number;
}

/** Each color of which `player` holds samples, the likeliest cure first. */
export const prospectsOf = (player: Player): Prospect[] =>
  COLORS.map((color) => ({ color, count: samplesOf(player, color) }))
    .filter(({ count }) => count > 0)
    .map((held) => ({
      ...held,
      chance: cureChance(held.color, held.count, cureBonus(player.role)),
    }))
    .sort((a, b) => b.chance - a.chance);

/** The cures that `seat` may try now and could hit. */
export function curesInReach(view: View, seat: Seat): Prospect[] {
  const moves = legalMoves(view, seat);
  return prospectsOf(view.players[seat]).filter(
    ({ color, chance }) =>
      chance > 0 && moves.some((move) => move.name === 'findCure' && move.color === color),
  );
}

/** Each color that `seat` holds, offered to each teammate, whether or not that is legal now. */
export const giftsOf = (view: View, seat: Seat): MoveNamed<'giveSamples'>[] =>
  prospectsOf(view.players[seat]).flatMap(({ color }) =>
    view.players.flatMap((_, to) =>
      to === seat ? [] : [{ name: 'giveSamples' as const, color, to }],
    ),
  );

/** A key under `coach`, which has a `do` and a `why`, and what fills them in. */
export interface Advice {
  key: string;
  params?: object;
  /** The plan that its words call `steps`. */
  moves?: Move[];
}

export function adviceOnShortBag(view: View): Advice {
  const way = wayOut(view);
  const params = { context: way?.kind, bag: total(view.bag), rate: rateAt(view.track) };
  return { key: 'shortBag', params, moves: way?.moves };
}

/** The most pressing of `actions`, of which there is at least one. */
function adviceOnActions(view: View, actions: Action[]): Advice {
  const { region } = view.players[view.current];
  const can = (...names: Action['name'][]) => actions.some(({ name }) => names.includes(name));
  const treats = actions.flatMap((move) =>
    move.name === 'treat' && move.from === 'region' ? [move.color] : [],
  );
  const nearOutbreak = treats.find((color) => view.regions[region][color] >= REGION_LIMIT);
  const areCured = treats.every((color) => view.cured.includes(color));

  if (nearOutbreak) return { key: 'nearOutbreak', params: { color: nearOutbreak, region } };
  if (can('sample')) return { key: 'sample' };
  if (treats.length) return { key: 'treat', params: { region, context: areCured ? 'cured' : '' } };
  if (can('cross')) return { key: 'cross' };
  return { key: can('treat', 'contain') ? 'clear' : 'travel' };
}

/** The advice names the event that changes the turn's draw the most, if any does. */
function adviceOnDraw(view: View): Advice {
  const events = eventsInForce(view);
  const context =
    events.find((event) => EVENT[event].skipsInfection) ??
    events.find((event) => EVENT[event].sparedDice);
  return { key: 'end', params: { count: rateAt(view.track), context } };
}

function adviceOnDice(view: View, seat: Seat): Advice {
  if (isBagShort(view)) return adviceOnShortBag(view);
  const moves = legalMoves(view, seat);
  const actions = moves.filter(isAction).filter(({ die }) => die !== undefined);
  const [cure] = curesInReach(view, seat);

  if (treatsLeft(view)) return { key: 'treating', params: { count: treatsLeft(view) } };
  if (actions.length) return adviceOnActions(view, actions);
  if (readyDice(view).length) return { key: 'reroll' };
  if (cure) return { key: 'cure', params: { color: cure.color, chance: percent(cure.chance) } };
  if (view.progress === 'acting' && moves.some(({ name }) => name === 'giveSamples'))
    return { key: 'give' };
  return adviceOnDraw(view);
}

function adviceOnRoll(view: View, seat: Seat): Advice {
  const count = freeDice(view, seat);
  if (count === 0) return { key: 'start' };
  const isLate = nextAlarm(view.track) === TRACK.end;
  return {
    key: 'roll',
    params: { context: harmlessLeft(view) ? 'shielded' : isLate ? 'late' : '' },
  };
}

export function adviceOnBiohazard(view: View): Advice {
  const spaces = spacesDue(view);
  const context = biohazardDanger(view) ?? (spaces === 0 ? 'harmless' : '');
  return { key: 'biohazard', params: { seat: view.current, track: view.track + spaces, context } };
}

function adviceOnFailedCure(view: View): Advice {
  const context = eventsWorthBuying(view).length ? '' : 'hopeless';
  return { key: 'failedCure', params: { seat: view.current, context } };
}

function adviceWhileWaiting(view: View, seat: Seat): Advice {
  const events = eventsWorthBuying(view);
  const canFly = legalMoves(view, seat).some(({ name }) => name === 'helicopter');
  const context = canFly ? 'helicopter' : events.length ? 'events' : '';
  return { key: 'waiting', params: { seat: view.current, events, context } };
}

/** What `seat` can do next, and why it matters. */
export function adviceFor(view: View, seat: Seat | null): Advice {
  if (view.result) return { key: view.result.won ? 'won' : 'lost' };
  if (seat === null) return { key: 'watching', params: { seat: view.current } };
  if (view.step === 'biohazard') return adviceOnBiohazard(view);
  if (view.step === 'failedCure') return adviceOnFailedCure(view);
  if (seat !== view.current) return adviceWhileWaiting(view, seat);
  if (view.step === 'actions') return adviceOnDice(view, seat);
  return view.step === 'roll' ? adviceOnRoll(view, seat) : { key: view.step };
}
