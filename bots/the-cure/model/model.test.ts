import { EVENTS, MOVES, ROLES, SEATS } from '../../../src/games/the-cure/rules';
import { handMadeEvaluator, ONGOING, Random, Shortlist } from '../../search';
import { routineMove } from '../policy/routine';
import { movesOf } from '../policy/moves';
import { TestMatch } from '../testing/test-match';
import { createModel, positionOf } from '.';
import { Size } from '../features';
import { At } from './position';

const GAMES = 24;

const model = createModel();
const evaluate = handMadeEvaluator(model);

function comparable(position) {
  // The model fills the slots of bought events from the left, and the rules as they are bought.
  position.subarray(At.Events, At.QuietNight).sort();
  return position.subarray(0, At.TrailEnd).join();
}

function settle(match) {
  while (!match.G.result && match.G.step !== 'actions')
    match.play(routineMove(match.view, evaluate));
  if (!match.G.result) match.playCourtesies();
}

/** A game whose event deck is known, with dice in the CDC, so that events come up often. */
function eventfulMatch(seed) {
  const match = TestMatch.dealt(seed);
  const { G } = match;
  Object.assign(G, {
    buriedEvents: G.secret.eventDeck,
    unseenEvents: [],
    secret: { eventDeck: [] },
  });
  for (const color of ['blue', 'red']) [G.bag[color], G.cdc[color]] = [G.bag[color] - 3, 3];
  settle(match);
  return match;
}

test('any plan, and the chance after it, ends where the real rules do', () => {
  const plans = new Shortlist(model, 4);
  const played = new Set();
  for (let seed = 0; seed < GAMES; seed++) {
    const match = eventfulMatch(seed);
    const play = match.play.bind(match);
    match.play = (move, seat) => (played.add(move.name), play(move, seat));
    const choice = new Random(seed);
    while (!match.G.result) {
      plans.clear();
      model.plan(positionOf(match.view), evaluate, plans);
      const after = plans.states[choice.below(plans.size)];
      const moves = movesOf(match.view, after);

      const luck = choice.bits();
      model.advance(after, new Random(luck), evaluate);
      match.random.reseed(luck);
      match.random.bits(); // The model's first number is for the event deck.
      for (const move of moves) match.play(move);
      settle(match);

      const real = positionOf(match.view);
      expect(model.status(after)).toBe(model.status(real));
      if (model.status(real) === ONGOING) expect(comparable(after)).toBe(comparable(real));
    }
  }
  expect([...played].sort()).toEqual(Object.keys(MOVES).sort());
});

test('dealt games turn up each unseen event once, and the bought ones only after them', () => {
  const [position, best] = [model.createState(), new Shortlist(model, 1)];
  let bought = 0;
  for (let seed = 0; seed < 8; seed++) {
    const random = new Random(seed);
    model.deal(position, random);
    while (model.status(position) === ONGOING) {
      const [faceUp, deck] = [
        position.subarray(At.Events, At.QuietNight),
        position.subarray(At.Deck, At.Deck + 7),
      ];
      const buried = [...deck.subarray(position[At.Unseen])];
      expect([...faceUp, ...deck].sort().join()).toBe([...EVENTS.keys()].join());
      best.clear();
      model.plan(position, evaluate, best);
      model.copy(best.states[0], position);
      model.advance(position, random, evaluate);
      if (position[At.Unseen] > 0)
        expect(buried.filter((event) => faceUp.includes(event))).toEqual([]);
    }
    bought += 7 - position[At.Unseen];
  }
  expect(bought).toBeGreaterThan(8);
});

test('the features have three places for each role, and one for each size of table', () =>
  expect(Size.Roles).toBe(3 * ROLES.length + SEATS.max - SEATS.min + 1));
