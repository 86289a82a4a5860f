import { upgradeG } from './upgrade';

/** Renames `points`, moves the deck within `secret`, and gives facts a field. */
const STEP = {
  draft: (draft) => ({ ...draft, options: { ...draft.options, hard: false } }),
  state: ({ points, secret: { deck, ...secret }, ...state }) => ({
    ...state,
    score: points,
    secret: { ...secret, decks: [deck] },
  }),
  fact: (fact) => ({ ...fact, loud: false }),
};

const playing = () => {
  const from = { step: 'play', points: 1, opening: [{ type: 'dealt' }] };
  return { ...from, points: 2, secret: { deck: [7], undo: { from, moves: [{ name: 'score' }] } } };
};

test('a step reaches the state, the facts of its opening and the state to undo to', () => {
  const G = playing();
  const from = { step: 'play', score: 1, opening: [{ type: 'dealt', loud: false }] };
  expect(upgradeG(STEP, G)).toEqual({
    ...from,
    score: 2,
    secret: { decks: [[7]], undo: { from, moves: [{ name: 'score' }] } },
  });
  expect(G).toEqual(playing());
});

test('a step for facts alone reaches the opening of the state to undo to', () => {
  const { secret } = upgradeG({ fact: STEP.fact }, playing());
  expect(secret.undo.from.opening).toEqual([{ type: 'dealt', loud: false }]);
});

test('a draft has a function of its own', () => {
  const draft = { step: 'setup', options: {} };
  expect(upgradeG(STEP, draft)).toEqual({ step: 'setup', options: { hard: false } });
  expect(upgradeG({ state: STEP.state }, draft)).toEqual(draft);
});
