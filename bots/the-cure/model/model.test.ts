import { EVENTS, FACE_UP_EVENTS } from '../../../src/games/the-cure/rules';
import { handMadeEvaluator, ONGOING, Random, Shortlist } from '../../search';
import { TestMatch } from '../testing/test-match';
import { createModel } from '.';
import { positionOf } from './from-view';
import { At } from './position';

const DECK_SIZE = EVENTS.length - FACE_UP_EVENTS;

const model = createModel();
const evaluate = handMadeEvaluator(model);

test('dealt games turn up each unseen event once, and the bought ones only after them', () => {
  const [position, best] = [model.createState(), new Shortlist(model, 1)];
  let bought = 0;
  for (let seed = 0; seed < 8; seed++) {
    const random = new Random(seed);
    model.deal(position, random);
    while (model.status(position) === ONGOING) {
      const [faceUp, deck] = [
        position.subarray(At.Events, At.InForce),
        position.subarray(At.Deck, At.Deck + DECK_SIZE),
      ];
      const buried = [...deck.subarray(position[At.Unseen])];
      expect([...faceUp, ...deck].sort((a, b) => a - b)).toEqual([...EVENTS.keys()]);
      best.clear();
      model.plan(position, evaluate, best);
      model.copy(best.states[0], position);
      model.advance(position, random, evaluate);
      if (position[At.Unseen] > 0)
        expect(buried.filter((event) => faceUp.includes(event))).toEqual([]);
    }
    bought += DECK_SIZE - position[At.Unseen];
  }
  expect(bought).toBeGreaterThan(8);
});

test('an unknown event or role is an error', () => {
  const { view } = TestMatch.dealt(1);
  const players = view.players.with(0, { ...view.players[0], role: 'astronaut' });
  expect(() => positionOf({ ...view, events: ['eclipse'] })).toThrow('do not know "eclipse"');
  expect(() => positionOf({ ...view, players })).toThrow('do not know "astronaut"');
});
