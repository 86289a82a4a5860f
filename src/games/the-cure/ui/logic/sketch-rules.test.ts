import { sketchStep } from '../../../../ui/what-if/sketch';
import { theCureRules as rules } from '../../game';
import { offering, outcomeOf, rolling } from '../../testing/scenario';
import { sketchRules } from './sketch-rules';

const viewOf = (parts) => outcomeOf(rolling(['sail'], [], parts)).match.view(0);
const sketch = (view, move) => sketchStep({ rules, sketchRules }, view, 0, move);

test('a reroll ends the sketch, and shows no face', () => {
  const view = viewOf();
  const move = { name: 'reroll', dice: [0] };
  expect(sketch(view, move)).toEqual({ move, view, facts: [], end: 'chance' });
});

test('an event takes effect, and the one that would replace it stays unseen', () => {
  const view = viewOf(offering('airlift'));
  const step = sketch(view, { name: 'airlift', pawn: 0, to: 4, pay: ['yellow'] });
  expect(step.end).toBeUndefined();
  expect(step.view.players[0].region).toBe(4);
  expect(step.view.events).toEqual(view.events.filter((event) => event !== 'airlift'));
  expect(step.view.unseenEvents).toEqual(view.unseenEvents);
  expect(step.facts.map(({ type }) => type)).toEqual(['event', 'moved']);
});
