import { findGame } from '../../../src/games';
import { loadPolicy } from '../../index';
import { dealMatch } from '../play-game';
import { validator } from '../schemas/testing/validator';
import { Agent } from './agent';

const END = { type: 'play', moves: [{ name: 'endActions' }] };
const THINKING = { seed: 5, budget: 1 };
const checkLine = validator('arena-line');

function tableOf(name = 'pandemic') {
  const game = findGame(name);
  const match = dealMatch(game.rules, 2, { options: { epidemics: 6 }, seed: 'agents' });
  return { game, match, seat: match.waitingFor[0] };
}

/** One decision of an agent that writes `lines`. Gives what it was sent, and what it played. */
async function decide(lines, { game, match, seat } = tableOf()) {
  const sent = [];
  async function ask(text) {
    const line = lines[sent.push(checkLine(JSON.parse(text))) - 1];
    return typeof line === 'string' ? line : JSON.stringify(line);
  }
  const agent = new Agent({ game, number: 3, seat, name: 'exec:it', process: { ask } });
  return { sent, played: await agent.decide(match.view(seat), THINKING) };
}

test('an agent is sent its view and its legal moves, and may write null for nothing', async () => {
  const { game, match, seat } = tableOf();
  const view = match.view(seat);
  const { sent, played } = await decide([
    { type: 'play', moves: [{ name: 'drive', to: 'miami', pawn: null }] },
  ]);
  const legalMoves = game.rules.legalMoves(view, seat);
  expect(sent).toEqual([
    { type: 'decide', game: 'pandemic', number: 3, seat, ...THINKING, view, legalMoves },
  ]);
  expect(view.players[1 - seat]).toMatchObject({ hand: [], unseen: 4 });
  expect(played).toEqual([{ name: 'drive', to: 'miami' }]);
});

test('the advice is what the expert would play', async () => {
  const { match, seat } = tableOf();
  const expert = await loadPolicy('pandemic', 'expert');
  const { sent } = await decide([{ type: 'consult', budget: null }, END]);
  expect(sent[1].moves).toEqual(expert(match.view(seat), seat, THINKING));
});

describe('a simulation', () => {
  const simulate = (seed, ...moves) => ({ type: 'simulate', seed, moves });
  const [endActions] = END.moves;
  const drive = (to) => ({ name: 'drive', to });

  test('depends on its seed, and not on the true hidden cards', async () => {
    const lines = [simulate(1, endActions), simulate(2, endActions), END];
    const other = tableOf();
    const G = structuredClone(other.match.G);
    const { playerDeck, infectionDeck } = G.secret;
    const { hand } = G.players[1 - other.seat];
    const at = playerDeck.findIndex((card) => card !== 'epidemic');
    [hand[0], playerDeck[at]] = [playerDeck[at], hand[0]];
    infectionDeck.reverse();
    other.match.state = { ...other.match.state, G };

    const { sent } = await decide(lines);
    expect((await decide(lines, other)).sent).toEqual(sent);
    expect(sent[1].view).not.toEqual(sent[2].view);
  });

  test('goes on without a seed, starts anew with one, and stops at an illegal move', async () => {
    const { sent } = await decide([
      simulate(1, drive('miami')),
      simulate(undefined, drive('bogota'), drive('tokyo'), drive('lima')),
      simulate(1),
      END,
    ]);
    const cities = sent.map(({ view, seat }) => view.players[seat].city);
    expect(cities).toEqual(['atlanta', 'miami', 'bogota', 'atlanta']);
    expect(sent[2].refused).toEqual({ index: 1, reason: expect.stringContaining('Tokyo') });
    expect(sent[2].legalMoves).toContainEqual(drive('lima'));
  });

  test.each(['pandemic', 'the-cure'])('of %s can be played out', async (game) => {
    const table = tableOf(game);
    const before = table.match.state;
    const lines = [
      { type: 'simulate', playout: 'random' },
      { type: 'play', moves: [{ name: 'pass' }] },
    ];
    const { sent } = await decide(lines.map(validator('agent-line')), table);
    expect(sent[1]).toMatchObject({ seat: null, legalMoves: [], view: { result: { won: false } } });
    expect(table.match.state).toBe(before);
  });
});

test.each([
  ['loading', /^exec:it in seat \d wrote the line “loading”, which is not JSON/],
  ['\u001b[2Jloading', '“\\u001b[2Jloading”'],
  [{ name: 'pass' }, /bad line .*type is "play"/],
  ['null', /bad line “null”/],
  [{ type: 'play', moves: [] }, /bad line .*moves: /],
  [{ type: 'consult', budget: 1e9 }, /budget: .*10000/],
  [{ type: 'simulate', move: { name: 'pass' } }, /key: "move"/],
  [{ type: 'play', moves: [{ name: 'constructor' }] }, /no such move/],
  [{ type: 'play', moves: [{ name: 'drive', to: 'atlantis' }] }, /illegal drive.*"atlantis"/],
])('the line %j is refused', (line, cause) => expect(decide([line])).rejects.toThrow(cause));
