import { Match } from '../../games/core';
import { hostedGame } from '../matches/hosted-games';
import { DEALT, startSite } from '../testing/site';
import { catchUp } from './lagging-snapshot';

const { rules } = hostedGame('pandemic').descriptor;

/** Two drives, as they come back from the database. */
function stored() {
  const match = new Match(rules, { seats: 2, setupData: DEALT, seed: 1 });
  for (const to of ['chicago', 'montreal']) match.play(match.G.current, { name: 'drive', to });
  return JSON.parse(JSON.stringify({ snapshot: match.initialState, log: match.log, G: match.G }));
}

test('a snapshot catches up with the moves after it', () => {
  const { snapshot, log, G } = stored();
  expect(catchUp('pandemic', snapshot, log)).toMatchObject({ G, _stateID: 2 });
});

test.each([
  ['has other facts', (entry) => entry.metadata.facts.push({ type: 'made up' })],
  ['is no longer legal', (entry) => (entry.action.payload.args[0].to = 'tokyo')],
])('a snapshot is refused if a move after it %s', (_, change) => {
  jest.spyOn(console, 'error').mockImplementation(() => {});
  const { snapshot, log } = stored();
  change(log[1]);
  expect(() => catchUp('pandemic', snapshot, log)).toThrow('last moves differently');
});

test('a move that can be undone is read back without the reducer', async () => {
  const site = await startSite();
  const { mover, matchID } = await site.pair();
  await mover.move({ name: 'drive', to: 'chicago' });
  await site.stop();

  const reduce = jest.spyOn(hostedGame('pandemic'), 'reduce');
  const { store } = await startSite({ dataDir: site.dataDir });
  expect((await store.fetch(matchID, { state: true })).state._stateID).toBe(1);
  expect(reduce).not.toHaveBeenCalled();
});
