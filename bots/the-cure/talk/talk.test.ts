import { ai } from '../ai';
import { englishTranslator } from '../../../src/games/core/english';
import { sayRemark } from '../../../src/games/core/talk/words';
import { theCure } from '../../../src/games/the-cure';
import talk from '../../../src/games/the-cure/talk/locales/en.json';
import { player, rolling, samples } from '../../../src/games/the-cure/testing/scenario';
import { SMALL_COST } from '../../team/standing';
import { TestMatch, matchAt } from '../testing/test-match';

const expert = ai.policy('expert');
const quick = ai.policy('quick');
const translator = englishTranslator({ ...theCure, english: { ...theCure.english, ...talk } });
const sentence = (remark) => sayRemark(translator, theCure.words(translator), remark);
const remarks = (moves, kind) =>
  moves.flatMap(({ remark }) => (remark?.kind === kind ? [remark] : []));
const HEARD = { people: [1], budget: 4 };

describe('explanations', () => {
  test('change no choice, come every turn, and read as sentences', () => {
    const silent = TestMatch.dealt(4).finish(quick);
    const moves = TestMatch.dealt(4).finish(quick, HEARD);
    expect(moves.filter(({ name }) => name !== 'say')).toEqual(silent);

    const beforeEnds = moves.filter((_, at) => moves[at + 1]?.name === 'endTurn');
    expect(remarks(beforeEnds, 'explain')).toHaveLength(beforeEnds.length);
    expect(beforeEnds.some(({ remark }) => remark.hope)).toBe(true);
    for (const remark of remarks(moves, 'explain')) {
      expect(sentence(remark)).toMatch(/^I [^{.]+, because [^{.]+\.$/);
    }
  });

  test('sum up the whole turn, across its rerolls', () => {
    const match = TestMatch.dealt(9);
    const counted = { told: [], done: [] };
    for (let turn = []; !match.G.result;) {
      turn.push(...match.ask(quick, HEARD));
      if (turn.at(-1).name !== 'endTurn') continue;
      const { deeds } = turn.at(-2).remark;
      counted.told.push(deeds.find(({ type }) => type === 'rerolled')?.count ?? 0);
      counted.done.push(turn.filter(({ name }) => name === 'reroll').length);
      turn = [];
    }
    expect(counted.told).toEqual(counted.done);
    expect(Math.max(...counted.done)).toBeGreaterThan(1);
  });

  test('name the region that was at risk', () => {
    const faces = ['fly', 'treat2', 'biohazard', 'biohazard', 'biohazard'];
    const parts = { role: 'medic', regions: { 3: { black: 3 } } };
    const [remark] = remarks(matchAt(rolling(faces, [], parts)).ask(expert, HEARD), 'explain');
    expect(sentence(remark)).toMatch(
      /^I went to East Asia.* treated .* East Asia was at risk of an outbreak\.$/,
    );
  });
});

describe('requests', () => {
  const ONE_FLIGHT = ['fly', 'biohazard', 'biohazard', 'biohazard', 'biohazard'];

  function asking(wish, faces, parts) {
    const match = matchAt(rolling(faces, [], { role: 'medic', ...parts }));
    match.play({ name: 'say', remark: { kind: 'ask', to: 0, wish } }, 1);
    const [answer] = remarks(match.ask(expert, HEARD), 'answer');
    return { ...match.G, answer };
  }

  test('a cheap meeting is granted', () => {
    const { answer, players, talk } = asking({ type: 'meet', region: 4 }, ONE_FLIGHT, { track: 4 });
    expect(players[0].region).toBe(4);
    expect(answer.verdict).toMatch(/granted|underway/);
    expect(talk.wishes).toHaveLength(answer.verdict === 'granted' ? 0 : 1);
  });

  test('a request to treat is granted', () => {
    const parts = { regions: { 3: { black: 2 }, 5: { black: 2 } } };
    const { answer, regions } = asking({ type: 'treat', region: 5 }, ['fly', 'treat2'], parts);
    expect([answer.verdict, regions[5].black < 2]).toEqual(['granted', true]);
  });

  test('samples are carried to whoever asks for them', () => {
    const players = [player('medic', 1, samples(1, 'red', 1)), player('scientist', 4)];
    const after = asking({ type: 'give', color: 'red' }, ONE_FLIGHT, { players, track: 4 });
    expect([after.answer.verdict, after.players[1].samples.length]).toEqual(['granted', 1]);
  });

  test('a costly one is declined, with its cost', () => {
    const players = [player('medic', 1, samples(5, 'red')), player('dispatcher')];
    const parts = {
      players,
      cured: ['blue', 'yellow', 'black'],
      outbreaks: 7,
      regions: { 1: { red: 3, blue: 3 }, 6: { red: 3, blue: 3 } },
    };
    const { answer } = asking({ type: 'give', color: 'red' }, [], parts);
    expect(answer.verdict).toBe('tooCostly');
    expect(answer.cost).toBeGreaterThan(SMALL_COST);
  });

  test.each([
    { type: 'give', color: 'red' },
    { type: 'treat', region: 2 },
  ])('%j cannot be done with no such dice', (wish) =>
    expect(asking(wish, []).answer.verdict).toBe('impossible'),
  );
});

test('a bot asks a person’s Researcher for samples, and takes nothing itself', () => {
  const players = [
    player('medic', 1, samples(2, 'red')),
    player('researcher', 4, samples(3, 'red', 1)),
  ];
  const regions = { 2: { yellow: 2 }, 3: { black: 2 }, 5: { yellow: 2, black: 2 } };
  const parts = { players, regions, track: 9, outbreaks: 4, events: ['courier'], cdc: { blue: 3 } };
  const match = matchAt(rolling([], [], parts));
  const [suggestion] = remarks(match.ask(expert, HEARD), 'suggest');
  expect(sentence(suggestion)).toMatch(/^Player 2, you might hand me your red samples now/);
  expect(match.G.players[1].region).toBe(4);
  expect(match.G.players[1].samples.length).toBeGreaterThanOrEqual(3);
});

describe('hints', () => {
  test('are up to three playable plans, best first, for the roll and the actions', () => {
    const match = TestMatch.dealt(5);
    const counts = new Set();
    for (let asked = 0; asked < 5; asked++) {
      const hints = ai.hints(match.view, match.G.current, { seed: 1, budget: 4 });
      const chances = hints.map(({ chance }) => chance);
      expect(chances).toEqual(chances.toSorted((a, b) => b - a));
      expect(chances.filter((chance) => !(chance > 0 && chance < 1))).toEqual([]);
      for (const { moves } of hints) {
        const trial = new TestMatch(structuredClone(match.G), 1);
        for (const move of moves) trial.play(move);
      }
      counts.add(hints.length);
      match.ask(expert, { budget: 4 });
    }
    expect([Math.min(...counts), Math.max(...counts)]).toEqual([1, 3]);
  });

  test('put the Hazmat Suit first when the biohazard would lose the game', () => {
    const { view } = matchAt(
      rolling(['biohazard'], [], { track: 27, events: ['hazmat-suit'], cdc: { red: 1 } }),
    );
    const hints = ai.hints(view, 0, { seed: 1 });
    expect(hints.map(({ moves }) => moves[0].name)).toEqual(['hazmatSuit', 'pass']);
    expect(hints[1].chance).toBe(0);
  });
});
