import { ai } from '../ai';
import { englishTranslator } from '../../../src/games/core/english';
import { sayRemark } from '../../../src/games/core/talk/words';
import { theCure } from '../../../src/games/the-cure';
import talk from '../../../src/games/the-cure/talk/locales/en.json';
import { offering, player, rolling, samples } from '../../../src/games/the-cure/testing/scenario';
import { automaticMove, explainAutomatic } from '../automatic-move';
import { TestMatch, matchAt, MIDGAME } from '../testing/test-match';

const expert = ai.policy('expert');
const translator = englishTranslator({ ...theCure, english: { ...theCure.english, ...talk } });
const sentence = (remark) => sayRemark(translator, theCure.words(translator), remark);
const remarks = (moves, kind) =>
  moves.flatMap(({ remark }) => (remark?.kind === kind ? [remark] : []));
const HEARD = { people: [1], budget: 4, seed: 1 };
const LOST = Array(4).fill('biohazard');
const explained = (parts) => remarks(matchAt(parts).ask(expert, HEARD), 'explain').map(sentence);

describe('a bot explains', () => {
  test('the treating of a danger, by the risk with and without', () => {
    const parts = { role: 'medic', track: 4, regions: { ...MIDGAME.regions, 3: { black: 3 } } };
    expect(explained(rolling(['fly', 'treat2', ...LOST.slice(1)], [], parts))).toEqual([
      expect.stringMatching(/^I treated 2 dice in East Asia, .* East Asia \d%, not \d\d%\.$/),
    ]);
  });

  test('a try once it has been made, and stopping short of a lost game', () => {
    const players = [player('scientist', 1, samples(4, 'red')), player('medic')];
    const moves = matchAt(
      rolling([], [], { players, track: 27, cured: ['blue', 'yellow', 'black'] }),
    ).ask(expert, HEARD);
    expect(moves.map(({ name, remark }) => (remark ? sentence(remark) : name))).toEqual([
      'findCure',
      'I stopped rolling, because another roll had a 17% chance of losing the game.',
      'I tried for the red cure, because the roll had a chance of 63%.',
    ]);
  });

  test('a risky reroll, by the face that it hoped for', () => {
    const parts = { role: 'medic', track: 3, outbreaks: 7, regions: { 1: { red: 3, blue: 3 } } };
    expect(explained(rolling([], [], parts))).toEqual([
      'I risked another roll, because I had a 50% chance of a face that lets me treat.',
    ]);
  });

  test('an event in its window', () => {
    expect(explained(rolling(['biohazard'], [], offering('hazmat-suit', { track: 3 })))).toEqual([
      'I bought Hazmat Suit, because the biohazard would have moved the marker to 4.',
    ]);
  });

  test('a gift out of turn', () => {
    const players = [
      player('medic', 1, samples(2, 'red')),
      player('researcher', 4, samples(2, 'red', 1)),
    ];
    const { view } = matchAt(rolling([], [], { players }));
    expect(sentence(explainAutomatic(view, 1, automaticMove(view, 1)))).toBe(
      'I gave the red samples to Player 1, because that makes our chance to roll the red cure 46%, not 0%.',
    );
  });

  test('a purchase with the gift that it carried, and not with one by hand', () => {
    const held = [...samples(1, 'red'), ...samples(1, 'blue')];
    const players = [player('medic', 1, held), player('scientist', 4), player('generalist')];
    const match = matchAt(rolling([], [], offering('courier', { players, track: 11 })));
    const wishes = [
      { type: 'send', color: 'red', other: 1 },
      { type: 'handOver', color: 'blue', other: 2, region: 1 },
    ];
    match.say(1, { kind: 'plan', add: wishes.map((wish) => ({ to: 0, wish })) });
    match.G.talk.plan.forEach((task) => (task.firm = true));
    const told = remarks(match.ask(ai.policy('quick'), HEARD), 'explain').map(sentence);
    expect(told.map((text) => text.split(',')[0]).sort()).toEqual([
      'I bought Courier and gave the red samples to Player 2',
      'I gave the blue samples to Player 3',
    ]);
  });

  test('nothing where nobody listens, or in a person’s name', () => {
    const parts = rolling(['biohazard'], [], offering('hazmat-suit'));
    for (const people of [[], [0]])
      expect(remarks(matchAt(parts).ask(expert, { ...HEARD, people }), 'explain')).toEqual([]);
  });
});

describe('the team’s means', () => {
  const split = [
    player('medic', 1, samples(2, 'red')),
    player('scientist', 4, samples(2, 'red', 1)),
  ];
  const fetching = rolling([], [], offering('courier', { players: split, ...MIDGAME }));

  test('a bot fetches samples by Courier, and says why', () => {
    expect(explained(fetching)).toContainEqual(
      expect.stringMatching(/^I bought Courier and fetched the red samples from Player 2, because/),
    );
  });

  test('but not from a person who means to keep them', () => {
    const match = matchAt(fetching);
    match.say(1, { kind: 'plan', add: [{ to: 1, wish: { type: 'keep', color: 'red' } }] });
    expect(remarks(match.ask(expert, HEARD), 'drop')).toEqual([]);
    expect(match.G.players[1].samples.length).toBeGreaterThanOrEqual(2);
  });

  const lifting = rolling(['helicopter'], [], {
    players: [player('dispatcher'), player('containment-specialist', 4)],
    regions: { 6: { red: 3, blue: 3 }, 1: { yellow: 1 } },
    outbreaks: 6,
    track: 4,
  });

  test('a bot flies a person to where it helps', () => {
    expect(explained(lifting)).toContainEqual(
      expect.stringMatching(/^I flew Player 2 to South America, because/),
    );
  });

  test('but not away from where the person means to be', () => {
    const match = matchAt(lifting);
    match.say(1, { kind: 'plan', add: [{ to: 1, wish: { type: 'go', region: 4 } }] });
    while (!match.G.result && match.G.current === 0) match.ask(expert, HEARD);
    expect(match.G.players[1].region).toBe(4);
  });

  test('a bot asks a person’s Researcher for samples', () => {
    const players = [
      player('medic', 1, samples(2, 'red')),
      player('researcher', 4, samples(3, 'red', 1)),
    ];
    const moves = matchAt(rolling([], [], { players, ...MIDGAME })).ask(expert, HEARD);
    expect(sentence(remarks(moves, 'suggest')[0])).toMatch(/^Player 2, you might hand me your red/);
  });

  const stranded = rolling(['treat3', 'treat3'], [], {
    players: [player('medic'), { ...player('dispatcher'), helicopters: 1 }],
    regions: { 4: { red: 3, yellow: 3 } },
    outbreaks: 6,
    track: 15,
  });

  test('a bot offers its kept helicopter to the person who is up, and a hint counts on it', () => {
    const match = matchAt(stranded);
    const said = match.letBotsTalk(ai, { people: [0], budget: 4 });
    expect(said.at(-1)).toMatchObject({ to: 0, suggestion: { type: 'askLift', region: 4 } });

    const [{ favor, moves }] = ai.hints(match.view, 0, { seed: 1, budget: 4 });
    match.play(favor.move, favor.to);
    for (const move of moves) match.play(move);
    expect(match.G.regions[4].red).toBeLessThan(3);
  });
});

describe('the plan', () => {
  test('has the key deeds of the person who is up, and then stands still', () => {
    const players = [player('medic', 1, samples(3, 'red', 1)), player('scientist', 3)];
    const parts = { players, regions: { 5: { yellow: 3 } }, center: { red: 1 }, track: 8 };
    const match = matchAt(
      rolling(['fly', 'treat3', 'sample', 'biohazard', 'biohazard'], [], parts),
    );
    const thinking = { people: [0], budget: 4 };
    match.letBotsTalk(ai, thinking);
    const { plan } = match.G.talk;
    expect(plan.map(({ wish }) => wish)).toEqual(
      expect.arrayContaining([
        { type: 'treat', region: 5 },
        { type: 'sample', color: 'red' },
        { type: 'cure', color: 'red' },
      ]),
    );
    match.G.talk.reviewedIn = 0;
    match.letBotsTalk(ai, { ...thinking, seed: 2 });
    expect(match.G.talk.plan).toEqual(expect.arrayContaining(plan));
  });

  test('goes as far as a reroll, and on from there once that is made', () => {
    const parts = { role: 'medic', outbreaks: 7, regions: { 1: { red: 3, blue: 3 } } };
    const match = matchAt(rolling([], [], parts));
    const wishes = () => {
      match.letBotsTalk(ai, { people: [0], budget: 4, effort: 0.3 });
      return match.G.talk.plan.flatMap(({ to, wish }) => (to === 0 ? wish : []));
    };
    expect(wishes()).toEqual([{ type: 'reroll' }]);
    match.play({ name: 'reroll', dice: [0] });
    match.G.dice[0] = { face: 'treat3', status: 'ready' };
    expect(wishes()).not.toEqual([]);
    expect(match.G.talk.reviewedIn).toBe(match.G.turn);
  });

  test('gets a new collector once another holds more, with that reason', () => {
    const players = [player('medic', 1, samples(2, 'red')), player('scientist', 3)];
    const match = matchAt(rolling([], [], { players }));
    match.say(1, { kind: 'plan', add: [{ to: 1, wish: { type: 'collect', color: 'red' } }] });
    match.letBotsTalk(ai, { people: [0], budget: 4 });
    expect(match.G.talk.remarks.map(({ remark }) => sentence(remark))).toContain(
      'Called off: Player 2 to collect the red samples. That is because Player 1 now holds more red samples.',
    );
  });
});

test('a sketch that leaves a danger alone is rated below the hint', () => {
  const parts = { role: 'medic', regions: { 1: { red: 3, blue: 3 } }, outbreaks: 5 };
  const { view } = matchAt(rolling(['treat3', 'treat3'], [], parts));
  const { sketch, hint } = ai.whatIf(view, { view, last: null }, { seed: 1, budget: 4 });
  expect(sketch.chance).toBeLessThan(hint.chance - 0.03);
  expect(hint.replies.map(({ seat }) => seat)).toEqual([1]);
});

test('a sketch is compared with the first hint, even one that needs a teammate', () => {
  const players = [player('medic'), { ...player('dispatcher', 3), helicopters: 1 }];
  const parts = { role: 'medic', players, regions: { 4: { black: 3, yellow: 3 } }, outbreaks: 5 };
  const { view } = matchAt(rolling(['treat3', 'treat3'], [], parts));
  const thinking = { seed: 1, budget: 4 };
  const [first] = ai.hints(view, 0, thinking);
  expect(first.favor).toMatchObject({ to: 1, wish: { type: 'lift', region: 4 } });
  expect(ai.whatIf(view, { view, last: null }, thinking).hint).toMatchObject(first);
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

  test('keep to what the player has promised', () => {
    const parts = { role: 'medic', regions: { 3: { black: 3 } }, track: 4 };
    const match = matchAt(rolling(['fly', 'treat3', ...LOST.slice(1)], [], parts));
    const flights = () =>
      ai
        .hints(match.view, 0, { seed: 1, budget: 4 })
        .map(({ moves }) => moves.find(({ name }) => name === 'fly')?.to);
    expect(flights()[0]).toBe(3);
    match.say(0, { kind: 'plan', add: [{ to: 0, wish: { type: 'go', region: 5 } }] });
    expect(flights().filter((region) => region === 3)).toEqual([]);
  });

  test('put the Hazmat Suit first when the biohazard would lose the game', () => {
    const { view } = matchAt(
      rolling(['biohazard'], [], { track: 27, events: ['hazmat-suit'], cdc: { red: 1 } }),
    );
    const hints = ai.hints(view, 0, { seed: 1, budget: 4 });
    expect(hints.map(({ moves }) => moves[0].name)).toEqual(['hazmatSuit', 'pass']);
    expect(hints[1].chance).toBe(0);
  });
});
