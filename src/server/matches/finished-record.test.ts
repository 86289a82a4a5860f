import { GAMES } from '../../games';
import { parseRecord, replay } from '../../records';
import { playOn, startSite } from '../testing/site';

test.each(GAMES.map(({ rules }) => rules.name))(
  'a match of %s has no record while it runs, even for its players, and one when it is over',
  async (game) => {
    const site = await startSite();
    const { matchID, players } = await site.pair({ game, setupData: { randomRoles: true } });
    const path = `/api/tables/${matchID}/record`;
    await playOn(game, players, () => players[0].state.G.turn > 1);
    expect(players[0].state.G.result).toBeNull();

    for (const query of ['', `?${new URLSearchParams(players[0].proof)}`]) {
      const { status, body } = await site.request(path + query);
      expect(status).toBe(409);
      expect(body).toEqual({ code: 'notFinished', message: expect.any(String) });
    }

    await playOn(game, players);
    const { match } = replay(parseRecord((await site.request(path)).body));
    expect(match.G.result).toEqual(players[0].state.G.result);
  },
);
