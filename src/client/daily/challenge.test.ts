import playGame from '../../../bots/arena/play-game';
import { findGame } from '../../games';
import { findGameUi, GAME_UIS } from '../games';
import { SAVE_FORMAT } from '../local/save';
import { restore } from '../local/restore';
import { asGameSpec, asLocalGame, dateAt } from './challenge';
import { against, scoreOf } from './score';
import { streaksOf } from './streak';

const date = '2026-03-01';

function startOn(challenge, name?) {
  const save = { format: SAVE_FORMAT, ...asLocalGame(challenge, name), moves: [], savedAt: 0 };
  return restore(JSON.stringify({ ...save, outcome: null })).match;
}

describe.each(GAME_UIS.map(({ name }) => name))('%s', (game) => {
  test('the date alone decides the deal', () => {
    expect(startOn({ date, game }, 'Ada').G).toEqual(startOn({ date, game }, 'Ben').G);
    expect(startOn({ date, game }).G).not.toEqual(startOn({ date: '2026-03-02', game }).G);
  });

  test('par is the same each time, and a player who makes the bots’ moves is level', async () => {
    // A small budget, since the bots' strength is not what is tested.
    const play = () => playGame({ ...asGameSpec({ date, game }), budget: 1, keepRecord: true });
    const { ending, record } = await play();
    expect((await play()).record).toEqual(record);

    const match = startOn({ date, game });
    expect(findGame(game).record.write(match.G).position).toEqual(record.position);
    for (const [seat, name, args] of record.moves) {
      expect(match.play(seat, { name, ...args })).toBeNull();
    }
    expect(match.view(null)).toEqual(ending);
    const [score, par] = [match.G, ending].map((view) => scoreOf(findGameUi(game), view));
    expect(against(score, par)).toBe('level');
    expect(par.cures === 4).toBe(ending.result.won);
  });
});

test('the date turns at midnight UTC', () => {
  expect(dateAt(Date.parse('2026-03-02T00:59:59+01:00'))).toBe('2026-03-01');
  expect(dateAt(Date.parse('2026-03-01T19:00:00-05:00'))).toBe('2026-03-02');
});

const won = (turns) => ({ won: true, turns, cures: 4 });
const lost = (cures, turns = 10) => ({ won: false, turns, cures });

test.each([
  { case: 'a slow win against a loss', score: won(30), par: lost(3), verdict: 'better' },
  { case: 'a shorter win', score: won(14), par: won(15), verdict: 'better' },
  { case: 'a longer win', score: won(16), par: won(15), verdict: 'worse' },
  { case: 'a quick loss against a win', score: lost(3, 5), par: won(15), verdict: 'worse' },
  { case: 'a loss with more cures', score: lost(3), par: lost(2), verdict: 'better' },
  { case: 'a loss with as many cures', score: lost(2, 5), par: lost(2, 20), verdict: 'level' },
])('$case is $verdict', ({ score, par, verdict }) => {
  expect(against(score, par)).toBe(verdict);
});

test.each([
  { case: 'no games', days: [], current: 0, longest: 0 },
  { case: 'over a month’s end', days: ['03-01', '02-28', '02-27'], current: 3, longest: 3 },
  { case: 'today still to play', days: ['02-28', '02-27'], current: 2, longest: 2 },
  { case: 'a day missed', days: ['02-27', '02-26'], current: 0, longest: 2 },
  { case: 'both games on one day', days: ['03-01', '03-01'], current: 1, longest: 1 },
  { case: 'a longer run before', days: ['03-01', '01-02', '01-01'], current: 1, longest: 2 },
])('a streak with $case', ({ days, current, longest }) => {
  const finished = days.map((day) => ({ date: `2026-${day}`, score: lost(0) }));
  const abandoned = { date: '2026-02-28' };
  expect(streaksOf([abandoned, ...finished], date)).toEqual({ current, longest });
});
