import { klona } from 'klona/json';
import { say } from '../../../src/games/core';
import { BLUE, CURED_BUT_BLUE, player } from '../testing/positions';
import { Table } from '../testing/table';

const END = { name: 'endActions' };
const person = (hand, rest) => player('scientist', hand, rest);
const causes = (table) => table.endings.map(({ task, cause }) => `${task.wish.type} ${cause}`);
const indexOf = (table, test) => table.played.findIndex(test);

describe('answers', () => {
  const players = [person(['chicago']), player('medic', ['atlanta', 'miami'])];

  test.each([
    { type: 'meet', city: 'washington' },
    { type: 'treat', city: 'bogota' },
    { type: 'build', city: 'miami' },
    { type: 'give', card: 'atlanta' },
    { type: 'take', card: 'chicago' },
    { type: 'keep', color: 'yellow' },
    { type: 'save', card: 'miami' },
  ])('%j is promised on the asker’s own turn', (wish) => {
    const table = new Table({ players, cubes: { bogota: { yellow: 2 } } });
    expect(table.ask(1, wish)).toMatchObject({ verdict: 'granted', wish });
    expect(table.tasks).toMatchObject([{ status: 'promised' }]);
  });

  test.each([
    [{ type: 'give', card: 'lima' }, 'impossible'],
    [{ type: 'build', city: 'lima' }, 'impossible'],
    [{ type: 'lift', pawn: 0, city: 'lima' }, 'impossible'],
    [{ type: 'play', card: 'airlift' }, 'impossible'],
    [{ type: 'treat', city: 'lima' }, 'needless'],
  ])('%j is %s', (wish, verdict) => {
    expect(new Table({ players }).ask(1, wish).verdict).toBe(verdict);
  });

  test('a dear request is refused with its cost, and kept once the asker insists', () => {
    const table = new Table({
      players: [person(), player('medic', BLUE, { city: 'mexico-city' })],
      cures: CURED_BUT_BLUE,
      current: 1,
      playerDeck: ['osaka', 'lima'],
    });
    const wish = { type: 'save', card: 'paris' };
    const answer = table.ask(1, wish);
    expect(answer.verdict).toBe('tooCostly');
    expect(answer.cost).toBeGreaterThan(0.1);
    expect(table.ask(1, wish, { firm: true }).verdict).toBe('granted');
  });

  test('saving the event that would save the game has a cost, and saving an idle one has none', () => {
    const holder = player('medic', ['one-quiet-night'], { city: 'delhi' });
    const answerAt = (parts) =>
      new Table({ players: [person(), holder], ...parts }).ask(1, {
        type: 'save',
        card: 'one-quiet-night',
      });
    const cures = { blue: 'cured', yellow: 'cured', red: 'cured' };
    const danger = { cures, outbreaks: 7, cubes: { kolkata: { black: 3 } }, actionsLeft: 0 };
    expect(answerAt({ ...danger, infections: ['kolkata', 'lima'] }).verdict).toBe('tooCostly');
    expect(answerAt({})).toMatchObject({ verdict: 'granted', cost: 0 });
  });

  test('"airlift me there" is played at once, and not asked again once it is declined', () => {
    const wish = { type: 'play', card: 'airlift', pawn: 0, city: 'lima' };
    for (const [reply, city, cause] of [
      ['accept', 'lima', 'play done'],
      ['decline', 'atlanta', 'play declined'],
    ]) {
      const table = new Table({ players: [person(), player('medic', ['airlift'])] });
      expect(table.ask(1, wish, { firm: true })).toMatchObject({ verdict: 'granted', turns: 0 });
      table.play(0, { name: reply });
      table.makeAutomaticMoves();
      expect(table.G).toMatchObject({ current: 0, request: null, players: [{ city }, {}] });
      expect(causes(table)).toEqual([cause]);
    }
  });

  test('an event that is left open goes where most cubes lie', () => {
    const table = new Table({
      players: [person(), player('medic', ['resilient-population'])],
      cubes: { lima: { yellow: 1 }, cairo: { black: 3 } },
      infectionDiscard: ['lima', 'cairo'],
    });
    table.ask(1, { type: 'play', card: 'resilient-population' }, { firm: true });
    expect(table.G.infectionDiscard).toEqual(['lima']);
  });

  test('"what will you do?" names the cure that is at hand', () => {
    const table = new Table({ players: [person(), player('medic', BLUE)], cures: CURED_BUT_BLUE });
    table.play(0, say({ kind: 'inquire', to: 1 }));
    expect(table.talk(1).wishes).toContainEqual({ type: 'cure', color: 'blue' });
  });

  test('a person who offers an untold card is believed', () => {
    const table = new Table({ players, rules: { openHands: false } });
    expect(table.ask(1, { type: 'take', card: 'chicago' }).verdict).toBe('granted');
  });
});

describe.each(['quick', 'expert'])('promises of %s', (level) => {
  const botsTurn = (bot, parts, others = [person()]) =>
    new Table({ players: [...others, bot], current: others.length, ...parts }, { level });

  test('a Medic with a full hand keeps the card that he has promised', () => {
    const hand = ['santiago', 'tokyo', 'osaka', 'seoul', 'cairo', 'delhi', 'tehran'];
    const table = botsTurn(player('medic', hand, { city: 'bogota' }), {
      draws: ['taipei', 'moscow'],
    });
    expect(table.ask(1, { type: 'give', card: 'santiago' }).verdict).toMatch(/granted|underway/);
    table.playBots();
    expect(table.G.players[1]).toMatchObject({ city: 'santiago' });
    expect(table.G.players[1].hand).toContain('santiago');
    expect(causes(table)).toEqual([]);
  });

  test.each([
    ['bogota', []],
    ['karachi', [{ to: 0, wish: { type: 'treat', city: 'karachi' } }]],
  ])('a turn that does not get as far as %s says so', (city, delays) => {
    const table = botsTurn(player('medic'), { cubes: { [city]: { yellow: 1 } } });
    table.agree(1, { type: 'treat', city }, { firm: true });
    table.playBots();
    expect(table.remarks('delay')).toMatchObject(delays);
  });

  test('a promise is called off in the last turn that could have kept it', () => {
    const table = botsTurn(player('medic'), { cubes: { karachi: { yellow: 1 } } });
    table.agree(1, { type: 'treat', city: 'karachi' }, { firm: true });
    table.match.state = klona(table.match.state);
    table.G.talk.wishes[0].since -= 5;
    table.playBots();
    expect([table.remarks('delay'), causes(table)]).toEqual([[], ['treat forced']]);
  });

  test('a hand-over that is declined has a reason, and is then over', () => {
    const table = botsTurn(player('medic', ['atlanta']), {}, [person(['paris', 'essen'])]);
    table.agree(1, { type: 'give', card: 'atlanta' });
    table.playBots();
    expect(table.remarks('justify')).toHaveLength(1);
    table.play(0, { name: 'decline' });
    expect(causes(table)).toEqual(['give declined']);
    table.playBots();
    expect(table.G.current).toBe(0);
  });

  test.each([
    [{ type: 'meet', city: 'lima' }, 'medic', []],
    [{ type: 'treat', city: 'bogota' }, 'medic', ['treat done']],
    [{ type: 'build', city: 'miami' }, 'medic', ['build done']],
    [{ type: 'take', card: 'atlanta' }, 'medic', ['take done']],
    [{ type: 'lift', pawn: 0, city: 'lima' }, 'dispatcher', ['lift done']],
  ])('%j is carried out', (wish, role, endings) => {
    const parts = { cubes: { bogota: { yellow: 1 } }, rules: { consent: 'assume' } };
    const table = botsTurn(player(role, ['miami']), parts, [person(['atlanta'])]);
    table.agree(1, wish);
    table.playBots();
    expect(causes(table)).toEqual(endings);
    if (wish.type === 'meet') expect(table.G.players[1].city).toBe('lima');
  });

  test('a card that is saved pays for no flight', () => {
    const cubes = { tokyo: { red: 3 }, seoul: { red: 3 } };
    const parts = { cubes, actionsLeft: 2, infections: ['tokyo', 'seoul'], cures: CURED_BUT_BLUE };
    const [free, bound] = [0, 1].map(() => botsTurn(player('medic', ['tokyo']), parts));
    bound.agree(1, { type: 'save', card: 'tokyo' }, { firm: true });
    for (const table of [free, bound]) table.playBots();
    expect(free.G.players[1].hand).not.toContain('tokyo');
    expect(bound.G.players[1].hand).toContain('tokyo');
  });

  test.each([...BLUE, 'chicago'].slice(0, 3))('a cure with a card to spare leaves %s', (card) => {
    const table = botsTurn(player('medic', [...BLUE, 'chicago']));
    table.agree(1, { type: 'save', card });
    table.playBots();
    expect(table.G.cures.blue).toBeDefined();
    expect(table.G.players[1].hand).toContain(card);
  });

  describe('an event that is saved', () => {
    function atLastOutbreak(rest) {
      const table = new Table(
        {
          players: [person(), player('researcher', ['one-quiet-night'])],
          cures: { blue: 'cured', yellow: 'cured', red: 'cured' },
          outbreaks: 7,
          cubes: { kolkata: { black: 3 } },
          infections: ['kolkata', 'lima'],
        },
        { level },
      );
      table.agree(1, { type: 'save', card: 'one-quiet-night' }, rest);
      table.play(0, END);
      table.step();
      return table;
    }

    test('is played to save the game, with word of that beforehand and a reason afterwards', () => {
      expect(atLastOutbreak().played.slice(-3)).toMatchObject([
        { remark: { kind: 'drop', cause: 'better' } },
        { name: 'oneQuietNight' },
        { remark: { kind: 'explain', reason: { type: 'drawable', city: 'kolkata', count: 3 } } },
      ]);
    });

    test('stays in the hand if that was insisted on', () => {
      expect(atLastOutbreak({ firm: true }).played.at(-1)).toEqual({ name: 'pass' });
    });
  });

  test('a discard that must break a promise comes after word of that', () => {
    const hand = [...BLUE, 'chicago', 'atlanta'];
    const parts = { actionsLeft: 0, draws: ['montreal', 'washington'] };
    const table = botsTurn(player('medic', hand, { city: 'lima' }), parts);
    table.agree(1, { type: 'keep', color: 'blue' }, { firm: true });
    table.playBots();
    const drop = indexOf(table, ({ remark }) => remark?.cause === 'forced');
    expect(indexOf(table, ({ name }) => name === 'discard')).toBe(drop + 1);
    expect(table.tasks).toEqual([]);
  });

  describe('a teammate’s card that is to be kept, and would complete a cure', () => {
    function turnWith(cures) {
      const players = [
        person(),
        player('medic', BLUE.slice(0, 4)),
        player('quarantine-specialist', ['atlanta']),
      ];
      const table = new Table({ players, cures, current: 1 });
      table.agree(2, { type: 'keep', color: 'blue' }, { firm: true });
      table.step();
      return table;
    }

    test('is left alone', () => expect(turnWith({}).G.players[2].hand).toContain('atlanta'));

    test('is taken to win the game, and not because there is no other move', () => {
      const table = turnWith(CURED_BUT_BLUE);
      expect([table.G.result.won, causes(table)]).toEqual([true, ['keep better']]);
    });
  });

  test('a card that is promised to one seat does not go to another', () => {
    const players = [
      person([], { city: 'montreal' }),
      player('medic', ['atlanta']),
      player('quarantine-specialist', ['paris', 'essen', 'milan', 'madrid']),
    ];
    const table = new Table({ players, current: 1 });
    table.agree(1, { type: 'give', card: 'atlanta' }, { firm: true });
    table.step();
    expect([table.G.players[1].hand.includes('atlanta'), causes(table)]).toEqual([true, []]);
  });

  test('two bots that are to meet both come to the one city', () => {
    const table = new Table(
      {
        players: [
          person(),
          player('medic', ['bogota'], { city: 'chicago' }),
          player('quarantine-specialist', ['lima', 'lagos', 'miami'], { city: 'sao-paulo' }),
        ],
      },
      { level },
    );
    const wish = { type: 'handOver', card: 'bogota', other: 2, city: 'bogota' };
    table.play(0, say({ kind: 'plan', add: [{ to: 1, wish }] }), END);
    table.playBots();
    expect(causes(table)).toEqual(['handOver done']);
  });
});

describe('a stand-in', () => {
  const options = { standIns: [1] };
  const rules = { openHands: false };

  test('answers alike whether it holds an untold card or not', () => {
    const answers = [['airlift'], ['lima']].map((hand) =>
      new Table({ players: [person(), player('medic', hand)], rules }, options).ask(1, {
        type: 'play',
        card: 'airlift',
      }),
    );
    expect(answers[0]).toEqual(answers[1]);
  });

  test('says nothing in a window that waits for its untold event', () => {
    const players = [
      person(['one-quiet-night'], { told: ['one-quiet-night'] }),
      player('medic', ['airlift']),
    ];
    const parts = {
      outbreaks: 7,
      cubes: { kolkata: { black: 3 } },
      infections: ['kolkata', 'lima'],
    };
    const table = new Table({ players, rules, ...parts }, options);
    table.play(0, END);
    expect(table.policy(table.match.view(1), 1, table.thinking)).toEqual([{ name: 'pass' }]);
  });

  test('declines to give up a card that it has promised to another', () => {
    const players = [person(), player('medic', ['atlanta']), player('researcher')];
    const table = new Table({ players, current: 2 }, options);
    table.agree(1, { type: 'save', card: 'atlanta' });
    table.play(2, { name: 'take', from: 1, card: 'atlanta' });
    expect(table.step()).toEqual([{ name: 'decline' }]);
  });
});
