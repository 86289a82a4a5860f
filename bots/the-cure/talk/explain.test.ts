import { COLORS, FACES } from '../../../src/games/the-cure/rules';
import { rolling } from '../../../src/games/the-cure/testing/scenario';
import { decisionOf } from '../model';
import { endTurn, sample, treat } from '../model/perform';
import { Source } from '../model/plan';
import { matchAt } from '../testing/test-match';
import { CureAdviser } from './adviser';
import { explain } from './explain';

const [YELLOW, BLACK] = ['yellow', 'black'].map((color) => COLORS.indexOf(color));
const [SAMPLE, TREAT] = ['sample', 'treat'].map((face) => FACES.indexOf(face));

test.each([
  [2, ['asked']],
  [1, []],
])('with %i in the Center, a sample and then a clearing has the reasons %j', (yellow, expected) => {
  const parts = { regions: { 1: { black: 1 } }, center: { yellow } };
  const match = matchAt(rolling(['sample', 'treat', 'treat'], [], parts));
  const wish = { type: 'clear' };
  match.say(1, { kind: 'ask', to: 0, wish });
  match.say(0, { kind: 'answer', to: 1, wish, verdict: 'underway', cost: 0 });
  const { view } = match;
  const decision = decisionOf(view);
  const after = decision.slice();
  sample(after, SAMPLE, YELLOW);
  treat(after, TREAT, BLACK, Source.Region);
  treat(after, TREAT, BLACK, Source.Center);
  endTurn(after);

  const adviser = new CureAdviser();
  const remarks = explain({
    planning: { adviser, ranker: adviser, view, thinking: { people: [1], budget: 0, seed: 1 } },
    decision,
    choices: [{ after, value: 0.5, chance: 0.5, extra: null }],
    drops: [],
    swayedBy: view.talk.wishes,
  });
  const reasons = remarks.map(({ remark }) => remark.reason.type);
  expect(reasons.filter((type) => type === 'asked')).toEqual(expected);
});
