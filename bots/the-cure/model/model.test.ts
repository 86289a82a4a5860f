import { EVENTS, MOVE_ARGUMENTS, ROLES, SEATS } from '../../../src/games/the-cure/rules';
import { handMadeEvaluator, ONGOING, Random, Shortlist } from '../../search';
import { routineMove } from '../policy/routine';
import { readTrail } from '../policy/trail';
import { Table } from '../testing/table';
import { createModel, fromView } from '.';
import { Size } from './features';
import { At } from './state';

const GAMES = 24;

const model = createModel();
const evaluate = handMadeEvaluator(model);

function position(s) {
  // The model fills the slots of bought events from the left, and the rules as they are bought.
  s.subarray(At.Events, At.QuietNight).sort();
  return s.subarray(0, At.TrailEnd).join();
}

function settle(table) {
  while (!table.G.result && table.G.step !== 'actions')
    table.play(routineMove(table.view, evaluate));
  if (!table.G.result) table.playCourtesies();
}

/** A game whose event deck is known, with dice in the CDC, so that events come up often. */
function eventfulTable(seed) {
  const table = Table.dealt(seed);
  const { G } = table;
  Object.assign(G, {
    buriedEvents: G.secret.eventDeck,
    unseenEvents: [],
    secret: { eventDeck: [] },
  });
  for (const color of ['blue', 'red']) [G.bag[color], G.cdc[color]] = [G.bag[color] - 3, 3];
  settle(table);
  return table;
}

test('any plan, and the chance after it, ends where the real rules do', () => {
  const plans = new Shortlist(model, 4);
  const played = new Set();
  for (let seed = 0; seed < GAMES; seed++) {
    const table = eventfulTable(seed);
    const play = table.play.bind(table);
    table.play = (move, seat) => (played.add(move.name), play(move, seat));
    const choice = new Random(seed);
    while (!table.G.result) {
      plans.clear();
      model.plan(fromView(table.view), evaluate, plans);
      const after = plans.states[choice.below(plans.size)];
      const moves = readTrail(table.view, after);

      const luck = choice.bits();
      model.advance(after, new Random(luck), evaluate);
      table.random.reseed(luck);
      table.random.bits(); // The model's first number is for the event deck.
      for (const move of moves) table.play(move);
      settle(table);

      const real = fromView(table.view);
      expect(model.status(after)).toBe(model.status(real));
      if (model.status(real) === ONGOING) expect(position(after)).toBe(position(real));
    }
  }
  expect([...played].sort()).toEqual(Object.keys(MOVE_ARGUMENTS).sort());
});

test('dealt games turn up each unseen event once, and the bought ones only after them', () => {
  const [s, best] = [model.createState(), new Shortlist(model, 1)];
  let bought = 0;
  for (let seed = 0; seed < 8; seed++) {
    const random = new Random(seed);
    model.deal(s, random);
    while (model.status(s) === ONGOING) {
      const [faceUp, deck] = [
        s.subarray(At.Events, At.QuietNight),
        s.subarray(At.Deck, At.Deck + 7),
      ];
      const buried = [...deck.subarray(s[At.Unseen])];
      expect([...faceUp, ...deck].sort().join()).toBe([...EVENTS.keys()].join());
      best.clear();
      model.plan(s, evaluate, best);
      model.copy(best.states[0], s);
      model.advance(s, random, evaluate);
      if (s[At.Unseen] > 0) expect(buried.filter((event) => faceUp.includes(event))).toEqual([]);
    }
    bought += 7 - s[At.Unseen];
  }
  expect(bought).toBeGreaterThan(8);
});

test('the features have three places for each role, and one for each size of table', () =>
  expect(Size.Roles).toBe(3 * ROLES.length + SEATS.max - SEATS.min + 1));
