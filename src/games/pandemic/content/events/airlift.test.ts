import { scenario, withPlayer } from '../../testing/scenario';

const table = { ...withPlayer('medic', ['airlift']), current: 1 };
const airlift = (to) => ({ name: 'airlift', pawn: 1, to });

test('any pawn goes to any other city, on any turn and for no action', () => {
  const match = scenario(table);
  expect(match.play(0, airlift('atlanta')).code).toBe('alreadyThere');
  expect(match.play(0, airlift('lima'))).toBeNull();
  expect(match.G).toMatchObject({ players: [{ hand: [] }, { city: 'lima' }], actionsLeft: 4 });
});

test('the card stays in the hand if the pawn’s owner declines', () => {
  const match = scenario({ ...table, rules: { consent: 'ask' } });
  match.play(0, airlift('lima'));
  expect(match.play(1, { name: 'decline' })).toBeNull();
  expect(match.G.players).toMatchObject([{ hand: ['airlift'] }, { city: 'atlanta' }]);
});
