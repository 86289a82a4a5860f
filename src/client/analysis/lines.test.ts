import { blankSetup, checkSetup, goBack } from '../../analysis';
import { arriveAt, playOn } from './lines';

const setup = blankSetup('pandemic');
setup.position.players[0].hand = ['paris', 'essen', 'milan', 'madrid'];
setup.position.players[1].hand = ['lima', 'miami', 'bogota', 'lagos'];
const start = checkSetup(setup).line;

const step = (name, args = {}, answers = []) => ({ seat: 0, move: { name, ...args }, answers });
const drive = (to) => step('drive', { to });
const byHand = { automaticStep: () => undefined };
const after = (...steps) => playOn(start, steps, byHand).line;

test('a plan is played up to its draw, which waits with the rest of the plan', () => {
  const next = { ...drive('miami'), seat: 1 };
  const { line, asked } = playOn(start, [drive('chicago'), step('endActions'), next], byHand);
  expect(line.steps).toEqual([drive('chicago')]);
  expect(asked).toMatchObject({ question: { kind: 'player', number: 1 }, rest: [next] });
});

test('chance picks only what has not been said', () => {
  const steps = [step('endActions', {}, ['osaka'])];
  const { line, asked } = playOn(start, steps, { ...byHand, byChance: true });
  expect(asked).toBeUndefined();
  expect(line.views.at(-1).players[0].hand).toContain('osaka');
});

test('the moves before a refused one stand', () => {
  const { line, refusal } = playOn(start, [drive('chicago'), drive('tokyo')], byHand);
  expect([line.steps.length, refusal.code]).toEqual([1, expect.any(String)]);
});

test('an automatic step follows the last that was asked for', () => {
  const automaticStep = ({ players }) =>
    players[0].city === 'chicago' ? drive('montreal') : undefined;
  const { line } = playOn(start, [drive('chicago')], { automaticStep });
  expect(line.steps).toEqual([drive('chicago'), drive('montreal')]);
});

describe('after going back', () => {
  const line = after(drive('chicago'), drive('montreal'));
  const lines = { line, at: 0, others: [] };

  test('the same move again keeps what followed it', () =>
    expect(arriveAt(lines, goBack(line, 1))).toEqual({ line, at: 1, others: [] }));

  test('another move keeps the old line, and going back to that keeps the new one', () => {
    const branched = arriveAt(lines, after(drive('miami')));
    expect(branched).toMatchObject({ at: 1, others: [line.steps] });
    expect(arriveAt(branched, line).others).toEqual([[drive('miami')]]);
  });

  test('a line that only grows leaves no other', () =>
    expect(arriveAt({ ...lines, line: goBack(line, 1) }, line).others).toEqual([]));
});
