import { startSite } from '../testing/site';
import { atWindow } from '../testing/window';

test('of two events played at once, the loser is told and still has the card', async () => {
  const { holder, other } = await atWindow(await startSite(), { otherHand: ['airlift'] });
  await holder.flush();
  const stateID = other.state._stateID;
  const answers = await Promise.all([
    holder.move({ name: 'oneQuietNight' }, stateID),
    other.move({ name: 'airlift', pawn: 1, to: 'lima' }, stateID),
  ]);
  expect(answers.filter(({ ok }) => !ok)).toMatchObject([{ refusal: { code: 'staleState' } }]);
  await other.flush();
  const [first, second] = other.state.G.players;
  const kept = [first.hand.includes('one-quiet-night'), second.hand.includes('airlift')];
  expect(kept).toEqual(answers.map(({ ok }) => !ok));
});
