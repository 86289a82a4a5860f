import { Client } from 'boardgame.io/client';
import { Local } from 'boardgame.io/multiplayer';
import { createGame, Match, readJournal } from '.';
import { pandemicGame, pandemicRules } from '../pandemic/game';
import { player, scenario } from '../pandemic/testing/scenario';

const choose = (role) => ({ name: 'chooseRole', role });

describe('the setup phase', () => {
  const drafting = () => new Match(pandemicRules, { seats: 3, seed: 1 });

  test('deals once every seat has chosen, and gives chance only the roles left over', () => {
    const match = drafting();
    match.play(0, choose('random'));
    match.play(1, choose('medic'));
    expect([match.state.ctx.phase, match.waitingFor]).toEqual(['setup', [2]]);
    match.play(2, choose('scientist'));
    const roles = match.G.players.map(({ role }) => role);
    expect(roles.slice(1)).toEqual(['medic', 'scientist']);
    expect(new Set(roles).size).toBe(3);
    expect(match.state.ctx.phase).toBe('play');
  });

  test.each([
    ['roleTaken', choose('medic')],
    ['noSuchRole', choose('wizard')],
    ['starterIsFixed', { name: 'chooseStarter', seat: 1 }],
    ['choosingRoles', { name: 'endActions' }],
  ])('refuses with %s', (code, move) => {
    const match = drafting();
    match.play(1, choose('medic'));
    expect(match.play(0, move).code).toBe(code);
  });

  test('works through the stock client, which is shown no secret', () => {
    const multiplayer = Local();
    const clients = ['0', '1'].map((playerID) =>
      Client({ game: pandemicGame, numPlayers: 2, playerID, multiplayer, debug: false }),
    );
    clients.forEach((client) => client.start());
    clients.forEach((client) => client.moves.chooseRole({ role: 'random' }));
    const { G, ctx } = clients[0].getState();
    clients.forEach((client) => client.stop());
    expect([ctx.phase, G.step, G.secret]).toEqual(['play', 'actions', undefined]);
  });
});

test.each([
  [undefined, 5, 'numPlayers'],
  [{ epidemics: 8 }, 2, 'epidemics'],
  [{ roles: ['medic'] }, 2, 'roles'],
  [{ roles: ['medic', 'medic'] }, 2, 'same role'],
  [{ roles: ['medic', 'contingency-planner'], edition: 1 }, 2, 'contingency-planner'],
  [{ bots: [2] }, 2, 'bots[0]'],
  ['four', 2, 'expected object'],
])('setupData %j for %d is refused, naming %s', (setupData, seats, cause) => {
  expect(createGame(pandemicRules).validateSetupData(setupData, seats)).toContain(cause);
});

test('two matches made in the same instant get different deals, whatever setupData asks', () => {
  jest.useFakeTimers();
  const setupData = { randomRoles: true, seed: 1 };
  const [a, b] = [0, 1].map(() => new Match(pandemicRules, { seats: 2, setupData }).G.secret);
  jest.useRealTimers();
  expect(a.playerDeck).not.toEqual(b.playerDeck);
});

describe('undo', () => {
  const drive = (to) => [0, 'drive', { to }];
  const UNDO = [0, 'undo'];

  test('goes back one move at a time, and the journal forgets what it took back', () => {
    const match = scenario({ moves: [drive('miami'), drive('bogota'), drive('lima'), UNDO, UNDO] });
    expect(match.G).toMatchObject({ actionsLeft: 3, players: [{ city: 'miami' }, {}] });
    expect(readJournal(match.log).map(({ move }) => move.to)).toEqual(['miami']);
  });

  test.each([
    ['the start of the turn', [drive('miami'), UNDO]],
    ['a draw', [drive('miami'), [0, 'endActions']]],
    ['a Forecast', [drive('miami'), [0, 'forecast']]],
    ['another player’s move', [drive('miami'), [1, 'oneQuietNight']]],
  ])('stops at %s', (_, moves) => {
    const players = [player('medic', ['forecast']), player('scientist', ['one-quiet-night'])];
    expect(scenario({ players, moves }).play(0, { name: 'undo' }).code).toBe('nothingToUndo');
  });
});
