import { MOVE_LIMIT } from '../../games/core/move-limit';
import { parseRecord, replay } from '../../records';
import { playOn, startSite } from '../testing/site';

test.each(['pandemic', 'the-cure'])(
  'a match of %s at the limit refuses talk, and is played to its end and exported',
  async (game) => {
    const site = await startSite();
    const setupData = { randomRoles: true, bots: [1] };
    const table = await site.open({ game, setupData });
    const { state } = await site.store.fetch(table.matchID, { state: true });
    await site.store.setState(table.matchID, { ...state, _stateID: MOVE_LIMIT });
    const person = await table.sit('0');

    await playOn(game, [person], (G) => G.current === 0);
    const say = { name: 'say', remark: { kind: 'ask', to: 1, wish: null } };
    expect((await person.move(say)).refusal).toMatchObject({
      code: 'tooLarge',
      message: expect.stringContaining('20,000 moves'),
    });

    const { result } = await playOn(game, [person]);
    const { body } = await site.request(`/api/tables/${table.matchID}/record`);
    expect(replay(parseRecord(body)).match.G.result).toEqual(result);
  },
);
