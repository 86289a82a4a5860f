// Whatever the board says in seeded random games is checked by making the moves that it speaks of.
import { klona } from 'klona/json';
import { theCure } from '../..';
import { parseRecord, replay } from '../../../../records';
import { Match, silentEffects } from '../../../core';
import { playAtRandom } from '../../../testing/properties';
import {
  apply,
  COLORS,
  colorsIn,
  EVENT,
  EVENTS,
  isAction,
  isEventMove,
  legalMoves,
  readyDice,
  REGIONS,
  ROLES,
  total,
  whyIllegal,
} from '../../rules';
import { player, recordOf, samples, withBagOf } from '../../testing/scenario';
import gameWords from '../../locales/en.json';
import english from '../locales/en.json';
import { adviceFor } from './coach';
import { keptFlight, offerFor } from './intents';
import { whyNotWorthBuying } from './purchases';
import { warningBefore } from './warnings';

const END = { name: 'endTurn' };
const PASS = { name: 'pass' };

/** Plays `moves` on the true state. Every infection die shows its cross, so no outbreak interferes. */
function after(G, ...moves) {
  const state = klona(G);
  const pick = (queue, items) => items.at(queue === 'faces' ? -1 : 0);
  for (const move of moves) {
    expect(whyIllegal(state, G.current, move)).toBeNull();
    apply(state, G.current, move, silentEffects({ pick }));
  }
  return state;
}

const isLost = (G) => G.result?.won === false;
const dieActions = (moves) => moves.filter((move) => isAction(move) && move.die !== undefined);
const has = (moves, fields) =>
  moves.some((move) => Object.entries(fields).every(([key, value]) => move[key] === value));

/** Every move that involves no throw, to find a way out that the board has overlooked. */
const canSurvive = (G, depth) =>
  !isLost(after(G, END)) ||
  (depth > 0 &&
    legalMoves(G, G.current)
      .filter((move) => (isAction(move) && !('to' in move)) || isEventMove(move))
      .map((move) => after(G, move))
      .some((next) => next.step === 'actions' && canSurvive(next, depth - 1)));

/** For each thing that the coach says, what must then be so. */
const CLAIMS = {
  roll: ({ G, params }) =>
    after(G, { name: 'roll' }).dice.length > 0 &&
    (params.context === 'shielded') === (G.players[G.current].role === 'generalist'),
  start: ({ G }) => after(G, { name: 'roll' }).dice.length === 0,
  treating: ({ G, moves, params }) =>
    has(moves, { name: 'treat', die: G.treating.die }) && params.count === G.treating.left,
  nearOutbreak: ({ G, moves, params: { color, region } }) =>
    has(moves, { name: 'treat', from: 'region', color }) && G.regions[region][color] === 3,
  sample: ({ moves }) => has(moves, { name: 'sample' }),
  treat: ({ G, moves, params: { region, context } }) =>
    has(moves, { name: 'treat', from: 'region' }) &&
    (context === 'cured') === colorsIn(G.regions[region]).every((color) => G.cured.includes(color)),
  cross: ({ moves }) => has(moves, { name: 'cross' }),
  clear: ({ G, moves }) =>
    dieActions(moves).some((move) => total(after(G, move).bag) > total(G.bag)),
  travel: ({ G, seat, moves }) =>
    has(moves, { name: 'reroll' }) &&
    REGIONS.some((to) => offerFor(G, seat, [], { name: 'travel', to }).move),
  reroll: ({ moves }) => has(moves, { name: 'reroll' }) && dieActions(moves).length === 0,
  cure: ({ G, moves, params: { color } }) =>
    has(moves, { name: 'findCure', color }) && dieActions(moves).length + readyDice(G).length === 0,
  give: ({ moves }) => has(moves, { name: 'giveSamples' }) && dieActions(moves).length === 0,
  end({ G, moves, params: { context, count } }) {
    const { bag, step } = after(G, END);
    const drawn = total(G.bag) - total(bag) - Number(step === 'putBack');
    const due = { 'quiet-night': 0, 'early-warning': count - 1 }[context] ?? count;
    return drawn === due && dieActions(moves).length === 0;
  },
  shortBag({ G, params: { context }, plan }) {
    if (context === 'sure') return !isLost(after(G, ...plan, END));
    if (context === 'luck') after(G, ...plan);
    return !canSurvive(G, 2) && (context !== 'reroll' || readyDice(G).length > 0);
  },
  biohazard({ G, params: { context, track } }) {
    const counted = after(G, PASS);
    if (isLost(counted)) return context === 'fatal' || context === 'hopeless';
    if (context === 'harmless') return counted.track === G.track;
    return track > G.track && (counted.step === 'putBack' || counted.track === track);
  },
  failedCure({ G, params: { context } }) {
    const cures = (move) => {
      const state = klona(G);
      apply(state, G.current, move, silentEffects({ pick: (_, faces) => faces.at(-1) }));
      return state.cured.length > G.cured.length;
    };
    const opinions = legalMoves(G, G.current).filter(isEventMove);
    return opinions.length > 0 && !(context === 'hopeless' && opinions.some(cures));
  },
  admit: ({ moves }) => has(moves, { name: 'admit' }),
  putBack: ({ moves }) => has(moves, { name: 'putBack' }),
  waiting: ({ G, seat, moves, params: { context, events } }) =>
    events.every((event) => has(moves, { name: EVENT[event].name })) &&
    (context === 'helicopter') === REGIONS.some((to) => keptFlight(G, seat, to)),
};

function checkAdvice(G, view, seat) {
  const { key, params, moves: plan } = adviceFor(view, seat);
  const isTrue = CLAIMS[key]({ G, seat, params, plan, moves: legalMoves(G, seat) });
  expect({ key, params, isTrue }).toEqual({ key, params, isTrue: true });
  expect(english.coach).toHaveProperty([key, 'why']);
  if (seat === G.current && G.step === 'actions') {
    expect(key === 'shortBag').toBe(isLost(after(G, END)));
    const warning = warningBefore(view, seat, END);
    if (key === 'shortBag') expect(warning).toBe(params.context ? 'loss' : null);
    else expect(warning).not.toBe('loss');
  }
  return key === 'shortBag' ? `${key} ${params.context}` : key;
}

function checkEvents(G) {
  for (const event of G.events) {
    const code = whyNotWorthBuying(G, event)?.code;
    if (!code) expect(has(legalMoves(G, G.current), { name: EVENT[event].name })).toBe(true);
    else if (code.startsWith('inVain')) expect(gameWords.refusal.inVain).toHaveProperty(event);
  }
}

/** Random play seldom lasts until the bag runs short, so every other game begins near that. */
function matchOf(seed) {
  const roles = [ROLES[seed % 7], ROLES[(seed + 3) % 7]];
  if (seed % 2) return new Match(theCure.rules, { seats: 2, setupData: { roles }, seed });
  const events = EVENTS.map((_, index) => EVENTS[(seed / 2 + 3 * index) % EVENTS.length]);
  const position = withBagOf(3 + (seed % 5), {
    players: roles.map((role, seat) =>
      player(role, 1 + seat, samples(3 - seat, COLORS[seat], seed % 8 === 2 ? 0 : seat)),
    ),
    center: { red: seed % 3 },
    cdc: { black: (seed / 2) % 4 },
    cured: seed % 3 ? [] : ['red'],
    events: events.slice(0, 3),
    eventDeck: events.slice(3),
  });
  return replay(parseRecord({ ...recordOf(position), seed })).match;
}

test('what the board says is true', () => {
  const said = new Set();
  for (let seed = 0; seed < 32; seed++) {
    playAtRandom(theCure, matchOf(seed), seed, ({ match }) => {
      for (const seat of [0, 1]) said.add(checkAdvice(match.G, match.view(seat), seat));
      checkEvents(match.G);
    });
  }
  const ways = ['sure', 'luck', 'reroll', undefined].map((kind) => `shortBag ${kind}`);
  const due = [...Object.keys(CLAIMS).filter((key) => key !== 'shortBag'), ...ways];
  expect(due.filter((key) => !said.has(key))).toEqual([]);
});
