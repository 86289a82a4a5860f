import { DEALT, until } from './site';

/** A match that waits at a window for `holder`, before the first of two infection cards. */
export async function atWindow(site, { alone = false, otherHand = [], ...options } = {}) {
  const setupData = { ...DEALT, edition: 1, openHands: true, bots: alone ? [1] : [], ...options };
  const table = await site.open({ setupData });
  const { state } = await site.store.fetch(table.matchID, { state: true });
  const G = structuredClone(state.G);
  G.players[0].hand = ['one-quiet-night'];
  G.players[1].hand = otherHand;
  G.secret.playerDeck = ['tokyo', 'osaka', 'lima', 'essen'];
  await site.store.setState(table.matchID, { ...state, G, _stateID: 1 });
  const holder = await table.sit('0');
  const other = alone ? await table.watch() : await table.sit('1');
  await [holder, other][G.current].move({ name: 'endActions' });
  await until(() => other.state.G.step === 'infect');
  return { ...table, holder, other, seat: async () => (await table.info()).seats[0] };
}
