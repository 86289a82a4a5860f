import { findGame } from '../../games';
import { waitingFor } from '../../games/core';
import { idleMove, startSite, until } from '../testing/site';

/** Plays a slow game with people who come only when awaited. Returns each visit's first view. */
async function visitsIn(game, orders) {
  const site = await startSite();
  const { rules } = findGame(game);
  const roles = ['medic', 'scientist', 'researcher'];
  const table = await site.open({ game, numPlayers: 3, setupData: { slow: true, roles } });
  const proofs = [await table.join('0'), await table.join('1'), await table.join('2')];
  for (const proof of proofs) await table.post('settings', { ...proof, settings: { orders } });
  /** Once the server has made its passes: whom the table waits for. */
  const settled = () =>
    until(async () => {
      const { clock, gameover } = await site.store.metadata(table.matchID);
      const seats = Object.keys(clock.waits).map(Number);
      return (gameover || seats.length > 0) && seats;
    });

  const visits = [];
  for (let [seat] = await settled(); seat !== undefined; [seat] = await settled()) {
    const person = await table.watch(proofs[seat]);
    visits.push({ seat, view: person.state.G });
    while ((await settled()).includes(seat)) {
      await person.flush();
      const { G } = person.state;
      if (waitingFor(rules, G).includes(seat)) await person.move(idleMove(game, G, seat));
    }
    person.socket.close();
  }
  const { state, log } = await site.store.fetch(table.matchID, { state: true, log: true });
  const facts = log.flatMap(({ turn, metadata }) =>
    (metadata?.facts ?? []).map((fact) => ({ ...fact, turn })),
  );
  expect(site.errors).toEqual([]);
  return { visits, facts, turns: state.G.turn };
}

const isOffTurn = ({ seat, view }) => seat !== view.current;

test('a turn of The Cure takes one visit', async () => {
  const { visits, turns } = await visitsIn('the-cure', 'always');
  expect(turns).toBeGreaterThan(2);
  expect(visits).toHaveLength(turns);
});

test('a turn of Pandemic takes one visit, unless it has an epidemic or loses the game', async () => {
  const { visits, facts, turns } = await visitsIn('pandemic', 'epidemic');
  const epidemics = facts.filter(({ type }) => type === 'epidemic').length;
  const turnsWithMore = new Set(visits.filter(isOffTurn).map(({ view }) => view.turn));
  const ordinary = visits.filter(({ view }) => !turnsWithMore.has(view.turn));
  expect(turnsWithMore.size).toBeLessThanOrEqual(epidemics + 1);
  expect(new Set(ordinary.map(({ view }) => view.turn)).size).toBe(ordinary.length);
  expect(ordinary.length).toBeGreaterThan(3);
  expect(visits.length).toBeLessThan(1.5 * turns);
});

test('without orders, the same game takes more', async () => {
  const { visits, turns } = await visitsIn('pandemic', 'always');
  expect(visits.length).toBeGreaterThan(1.5 * turns);
});
