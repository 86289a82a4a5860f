import { handMadeEvaluator, ONGOING, Random, Shortlist } from '../../search';
import { unplannedMove } from '../policy/unplanned';
import { movesOf } from '../policy/moves';
import { TestMatch } from './test-match';
import { createModel } from '../model';
import { positionOf } from '../model/from-view';
import { At } from '../model/position';

const model = createModel();
const evaluate = handMadeEvaluator(model);

function comparable(position) {
  // The model fills the slots of bought events from the left, and the rules as they are bought.
  position.subarray(At.Events, At.InForce).sort();
  return position.fill(0, At.Plan, At.Role).join();
}

function settle(match) {
  while (!match.G.result && match.G.step !== 'actions')
    match.play(unplannedMove(match.view, evaluate));
  if (!match.G.result) match.playAutomaticMoves();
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

/**
 * Plays random good plans, and the chance after them, on both the model and the rules. Returns the
 * moves that were played and the roles that were dealt.
 */
export function expectPlansToMatchRules(games) {
  const plans = new Shortlist(model, 4);
  const [played, dealt] = [new Set(), new Set()];
  for (let seed = 0; seed < games; seed++) {
    const match = eventfulMatch(seed);
    for (const { role } of match.G.players) dealt.add(role);
    const play = match.play.bind(match);
    match.play = (move, seat) => (played.add(move.name), play(move, seat));
    const choice = new Random(seed);
    while (!match.G.result) {
      plans.clear();
      model.plan(positionOf(match.view), evaluate, plans);
      const after = plans.states[choice.below(plans.size)];
      const moves = movesOf(match.view, after);

      const chanceSeed = choice.bits();
      model.advance(after, new Random(chanceSeed), evaluate);
      match.random.reseed(chanceSeed);
      match.random.bits(); // The model's first number is for the event deck.
      for (const move of moves) match.play(move);
      settle(match);

      const real = positionOf(match.view);
      expect(model.status(after)).toBe(model.status(real));
      if (model.status(real) === ONGOING) expect(comparable(after)).toBe(comparable(real));
    }
  }
  return { moves: [...played].sort(), roles: [...dealt].sort() };
}
