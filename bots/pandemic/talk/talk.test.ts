import { ai } from '../ai';
import { answerOf, BLUE, CURED_BUT_BLUE, midGame, playAnswer, player } from '../testing/positions';
import { TestMatch } from '../testing/test-match';
import { deedsOf } from './deeds';

const expert = ai.policy('expert');
const WITH_PERSON = { people: [1] };

const remarkIn = (moves, kind) => moves.find(({ remark }) => remark?.kind === kind)?.remark;
const withoutTalk = (moves) => moves.filter(({ name }) => name !== 'say');

describe('explanations', () => {
  test('talking changes no choice, and is left out when nobody listens', () => {
    const match = TestMatch.dealt(11, 3);
    while (match.G.turn < 10 && !match.G.result) {
      const { step } = match.G;
      const aloud = match
        .fork()
        .ask(expert, { budget: 4, people: [(match.G.waitingFor[0] + 1) % 3] });
      expect(match.ask(expert, { budget: 4 })).toEqual(withoutTalk(aloud));
      if (step === 'actions' && aloud.length > 1) expect(remarkIn(aloud, 'explain')).toBeDefined();
    }
  });

  test('names the city that it saved, with the chances from its search', () => {
    const match = midGame({
      players: [player('medic'), player('scientist')],
      cubes: { paris: { blue: 3 } },
      infections: ['paris', 'lima'],
      outbreaks: 7,
      stations: ['atlanta', 'essen'],
    });
    const { deeds, reason, chance, runnerUp } = remarkIn(
      playAnswer(expert, match, WITH_PERSON),
      'explain',
    );
    expect(deeds).toContainEqual({ type: 'treated', cards: ['paris'] });
    expect(reason).toEqual({ type: 'outbreakRisk', city: 'paris' });
    expect(chance).toBeGreaterThanOrEqual(runnerUp);
  });

  test('hopes for the cure that its next turn would find', () => {
    const players = [player('medic', BLUE, { city: 'lima' }), player('scientist')];
    const match = midGame({ players, actionsLeft: 1, cures: CURED_BUT_BLUE });
    const { hope } = remarkIn(playAnswer(expert, match, WITH_PERSON), 'explain');
    expect(hope).toMatchObject({ type: 'cure', color: 'blue' });
  });

  test('deeds leave out the journeys between them', () => {
    const view = midGame({ players: [player('dispatcher'), player('medic')] }).view(0);
    const moves = [
      { name: 'drive', to: 'miami' },
      { name: 'treat', color: 'yellow' },
      { name: 'drive', to: 'chicago', pawn: 1 },
      { name: 'drive', to: 'bogota' },
    ];
    expect(deedsOf(view, 0, moves)).toEqual([
      { type: 'treated', cards: ['miami'] },
      { type: 'escorted', pawn: 1, city: 'chicago' },
      { type: 'moved', city: 'bogota' },
    ]);
  });
});

describe.each(['quick', 'expert'])('wishes put to %s', (level) => {
  const policy = ai.policy(level);

  function ask(wish, parts = {}) {
    const players = [player('medic', ['atlanta']), player('scientist')];
    const match = midGame({ players, cures: { red: 'cured', black: 'cured' }, ...parts });
    expect(match.play(1, { name: 'say', remark: { kind: 'ask', to: 0, wish } })).toBeNull();
    const moves = playAnswer(policy, match, WITH_PERSON);
    return { G: match.G, moves, answer: remarkIn(moves, 'answer') };
  }

  test('meets where it is asked to', () => {
    const { G, answer } = ask({ type: 'meet', city: 'lima' });
    expect(answer.verdict).toBe('granted');
    expect(G.players[0].city).toBe('lima');
    expect(G.talk.wishes).toEqual([]);
  });

  test('sets out for a meeting that is more than a turn away', () => {
    const { G, answer } = ask(
      { type: 'meet', city: 'santiago' },
      { players: [player('medic'), player('scientist')], actionsLeft: 3 },
    );
    expect(answer.verdict).toBe('underway');
    expect(G.players[0].city).toBe('lima');
    expect(G.talk.wishes).toHaveLength(1);
  });

  test('treats the city that it is asked to', () => {
    const { G, answer } = ask(
      { type: 'treat', city: 'bogota' },
      { cubes: { bogota: { yellow: 1 } } },
    );
    expect(answer.verdict).toBe('granted');
    expect(G.cubes.bogota).toBeUndefined();
  });

  test('hands over a card, even one of a cured color', () => {
    const { G, answer } = ask({ type: 'give', card: 'atlanta' }, { cures: { blue: 'cured' } });
    expect(answer.verdict).toBe('granted');
    expect(G.players[1].hand).toContain('atlanta');
  });

  test('keeps a color that it would have flown away', () => {
    const parts = {
      players: [player('medic', ['tokyo', 'cairo']), player('scientist')],
      cubes: { tokyo: { red: 1 } },
    };
    const { G, answer } = ask(
      { type: 'keep', color: 'red' },
      { ...parts, cures: { blue: 'cured', yellow: 'cured' } },
    );
    expect(answer.verdict).toBe('underway');
    expect(G.players[0].hand).toContain('tokyo');
  });

  test('says what a dear wish would cost, and plays its own plan', () => {
    const players = [player('medic', BLUE, { city: 'mexico-city' }), player('scientist')];
    const { moves, answer } = ask(
      { type: 'meet', city: 'kolkata' },
      { players, cures: CURED_BUT_BLUE, outbreaks: 7, playerDeck: ['osaka', 'lima'] },
    );
    expect(answer.verdict).toBe('tooCostly');
    expect(answer.cost).toBeGreaterThan(0.03);
    expect(moves.map(({ name }) => name)).toContain('cure');
  });

  test.each([
    { type: 'give', card: 'lima' },
    { type: 'treat', city: 'lima' },
  ])('says that %j cannot be done', (wish) => {
    expect(ask(wish).answer.verdict).toBe('impossible');
  });
});

describe('suggestions', () => {
  test('asks a person for One Quiet Night before the last outbreak', () => {
    const match = midGame({
      players: [player('scientist'), player('researcher', ['one-quiet-night'], { city: 'delhi' })],
      outbreaks: 7,
      cubes: { kolkata: { black: 3 } },
      infections: ['kolkata', 'lima'],
    });
    const remark = remarkIn(playAnswer(expert, match, WITH_PERSON), 'suggest');
    expect(remark).toMatchObject({ to: 1, suggestion: { type: 'oneQuietNight' } });
  });

  test('says nothing of an event that would be wasted', () => {
    const players = [player('scientist'), player('researcher', ['one-quiet-night'])];
    expect(
      remarkIn(answerOf(expert, midGame({ players }), WITH_PERSON), 'suggest'),
    ).toBeUndefined();
  });
});

describe('hints', () => {
  const hintsAt = (match) => ai.hints(match.view(0), 0, { seed: 1, budget: 12 });

  test('are three different legal plans, best first, that leave the turn open', () => {
    const parts = {
      players: [player('medic', ['lima']), player('scientist', ['tokyo'])],
      cubes: { paris: { blue: 3 }, bogota: { yellow: 2 } },
      rules: { openHands: false },
    };
    const hints = hintsAt(midGame(parts));
    expect(new Set(hints.map(({ moves }) => JSON.stringify(moves))).size).toBe(3);
    const chances = hints.map(({ chance }) => chance);
    expect(chances).toEqual(chances.toSorted((a, b) => b - a));
    for (const { moves } of hints) {
      const match = midGame(parts);
      for (const move of moves) expect(match.play(0, move)).toBeNull();
      expect(match.G).toMatchObject({ current: 0, undoableBy: 0 });
    }
  });

  test('a winning plan is certain', () => {
    const players = [player('medic', BLUE), player('scientist')];
    expect(hintsAt(midGame({ players, cures: CURED_BUT_BLUE }))[0].chance).toBe(1);
  });
});
