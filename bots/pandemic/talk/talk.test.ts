import { say } from '../../../src/games/core';
import { fitting } from '../../team/intentions';
import { ai } from '../ai';
import { BLUE, CURED_BUT_BLUE, midGame, player } from '../testing/positions';
import { Table } from '../testing/table';
import { TestMatch } from '../testing/test-match';
import { createAdviser } from './team-game';

const person = (hand, rest) => player('scientist', hand, rest);
const withoutTalk = (moves) => moves.filter(({ name }) => name !== 'say');
const botsTurn = (bot, parts, other = person()) =>
  new Table({ players: [other, bot], current: 1, ...parts });

describe('explanations', () => {
  test('talking changes no choice, and is left out when nobody listens', () => {
    const expert = ai.policy('expert');
    const match = TestMatch.dealt(11, 3);
    let remarks = 0;
    while (match.G.turn < 6 && !match.G.result) {
      const people = [(match.G.waitingFor[0] + 1) % 3];
      const aloud = match.fork().ask(expert, { budget: 4, people });
      expect(match.ask(expert, { budget: 4 })).toEqual(withoutTalk(aloud));
      remarks += aloud.length - withoutTalk(aloud).length;
    }
    expect(remarks).toBeGreaterThan(0);
  });

  test('a treatment is told just after it, beside the best plan without it', () => {
    const table = botsTurn(player('medic'), {
      cubes: { paris: { blue: 3 } },
      infections: ['paris', 'lima'],
      outbreaks: 7,
      stations: ['atlanta', 'essen'],
    });
    const moves = table.step();
    const { remark } = moves[moves.findIndex(({ name }) => name === 'treat') + 1];
    expect(remark).toMatchObject({
      deeds: [{ type: 'treated', cards: ['paris'] }],
      reason: { type: 'drawable', city: 'paris', count: 3, was: true },
    });
    expect(remark.chance).toBeGreaterThan(remark.runnerUp);
    expect(remark.instead ?? []).not.toContainEqual(remark.deeds[0]);
  });

  test('"because you asked" is said only of what was asked', () => {
    const table = botsTurn(player('medic'), {
      cubes: { chicago: { blue: 3 }, montreal: { blue: 1 }, 'mexico-city': { yellow: 3 } },
      outbreaks: 7,
      infections: ['chicago', 'lima'],
    });
    table.agree(1, { type: 'treat', city: 'montreal' }, { firm: true });
    table.step();
    const told = table.remarks('explain').map(({ deeds, reason }) => [deeds, reason.type]);
    expect(told).toHaveLength(2);
    expect(told).toContainEqual([[{ type: 'treated', cards: ['montreal'] }], 'asked']);
    expect(told).toContainEqual([[{ type: 'treated', cards: ['chicago'] }], 'drawable']);
  });

  test('a cure that eradicates says both', () => {
    const table = botsTurn(player('medic', BLUE));
    table.step();
    expect(table.remarks('explain')[0]).toMatchObject({
      deeds: [
        { type: 'cured', color: 'blue' },
        { type: 'eradicated', color: 'blue' },
      ],
      reason: { type: 'gone', color: 'blue' },
    });
  });

  test('a request for a card says what the card would bring', () => {
    const table = botsTurn(player('medic', BLUE.slice(1)), {}, person(['atlanta']));
    expect(table.step()).toMatchObject([
      { name: 'take', card: 'atlanta' },
      {
        remark: { kind: 'justify', to: 0, reason: { type: 'wouldHold', color: 'blue', count: 5 } },
      },
    ]);
  });

  test('a count of cards allows for those that are untold', () => {
    const taker = person([...BLUE.slice(2), 'lima'], { told: BLUE.slice(2) });
    const rules = { openHands: false, consent: 'assume' };
    const table = botsTurn(player('medic', ['atlanta']), { rules }, taker);
    table.step();
    const { reason } = table.remarks('explain')[0];
    expect(reason).toEqual({ type: 'holds', other: 0, color: 'blue', count: 4, orMore: true });
  });
});

describe('the team plan', () => {
  test('counts on no card that a person has not told', () => {
    const players = [player('researcher', ['seoul', 'osaka']), player('medic')];
    const table = new Table({ players, rules: { openHands: false } });
    table.play(0, { name: 'tell', cards: ['osaka'] });
    const [untold, told] = ['seoul', 'osaka'].map((card) => ({
      to: 1,
      wish: { type: 'takeOver', card, other: 0, city: 'atlanta' },
    }));
    const { game } = createAdviser();
    expect(fitting(game, table.match.view(null), 1, [], [untold, told])).toEqual([told]);
  });

  test('loses what a bot’s turn leaves undone, with a word before the turn', () => {
    const table = botsTurn(player('medic'), { cubes: { kolkata: { black: 3 } } });
    const wish = { type: 'treat', city: 'kolkata' };
    table.play(1, say({ kind: 'plan', add: [{ to: 1, wish }] }));
    expect(table.step()[0].remark).toEqual({ kind: 'drop', to: 1, wish, cause: 'forced' });
  });

  test('has the key deeds of the person who is up, a collector and a cover, and stays as it is', () => {
    const table = new Table({
      players: [
        person(BLUE.slice(1), { city: 'miami' }),
        player('medic', ['tokyo', 'seoul', 'osaka', 'taipei'], { city: 'delhi' }),
      ],
      cubes: { kolkata: { black: 3 } },
      infectionDiscard: ['kolkata'],
      epidemics: 1,
    });
    const { add } = table.talk(1);
    expect(add).toContainEqual({ to: 0, wish: { type: 'cure', color: 'blue' } });
    expect(add).toContainEqual({ to: 1, wish: { type: 'collect', color: 'red' } });
    expect(add).toContainEqual({ to: 1, wish: { type: 'treat', city: 'kolkata' } });
    table.play(0, say({ kind: 'plan', add: [{ to: 0, wish: { type: 'keep', color: 'black' } }] }));
    table.talk(1);
    expect(table.endings).toEqual([]);
  });

  test('names a new collector with the reason, but leaves a person’s own intention alone', () => {
    const endingsWith = (author) => {
      const table = new Table({
        players: [person(['lima']), player('medic', ['miami', 'lagos', 'bogota'])],
      });
      const add = [{ to: 0, wish: { type: 'collect', color: 'yellow' } }];
      table.play(author, say({ kind: 'plan', add }));
      table.talk(1);
      return table.endings;
    };
    expect(endingsWith(1)).toMatchObject([
      { cause: 'better', reason: { type: 'holds', other: 1, color: 'yellow', count: 3 } },
    ]);
    expect(endingsWith(0)).toEqual([]);
  });
});

describe('suggestions', () => {
  const holder = player('researcher', ['one-quiet-night'], { city: 'delhi' });
  const danger = {
    outbreaks: 7,
    cubes: { kolkata: { black: 3 } },
    infections: ['kolkata', 'lima'],
  };
  const onShow = ({ G }) => G.talk.remarks.filter(({ remark }) => remark.kind === 'suggest');

  test('ask a person for One Quiet Night before the last outbreak', () => {
    const table = botsTurn(player('scientist'), danger, holder);
    table.step();
    expect(onShow(table)).toMatchObject([
      { remark: { to: 0, suggestion: { type: 'oneQuietNight' } } },
    ]);
  });

  test('are taken off the board once an infection card has been drawn', () => {
    const parts = { ...danger, infections: ['lima', 'kolkata'] };
    const table = botsTurn(player('scientist'), parts, holder);
    table.step();
    expect(onShow(table)).toHaveLength(1);
    table.play(0, { name: 'pass' });
    expect(onShow(table)).toEqual([]);
  });

  test('leave out an event that would be wasted', () => {
    const table = botsTurn(player('scientist'), {}, holder);
    table.step();
    expect(table.remarks('suggest')).toEqual([]);
  });
});

describe('hints', () => {
  const thinking = { seed: 1, budget: 12 };
  const hintsAt = (match) => ai.hints(match.view(0), 0, thinking);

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

  test('may open with a teammate’s event, which its holder plays when asked', () => {
    const table = new Table({
      players: [person(BLUE, { city: 'kolkata' }), player('medic', ['government-grant'])],
      cures: CURED_BUT_BLUE,
      actionsLeft: 1,
    });
    const view = table.match.view(0);
    const [hint] = hintsAt(table.match);
    expect(hint.favor).toMatchObject({ to: 1, at: 0, wish: { type: 'play', city: 'kolkata' } });
    expect(ai.whatIf(view, { view, last: null }, thinking).hint).toMatchObject(hint);
    expect(table.ask(1, hint.favor.wish).verdict).toBe('granted');
    table.play(0, ...hint.moves);
    expect(table.G.result.won).toBe(true);
  });

  test('are not swayed by the bots’ proposals', () => {
    const table = new Table({
      players: [player('medic'), player('scientist')],
      cubes: { paris: { blue: 2 }, bogota: { yellow: 2 } },
    });
    const before = hintsAt(table.match);
    table.play(1, say({ kind: 'plan', add: [{ to: 0, wish: { type: 'go', city: 'tokyo' } }] }));
    expect(hintsAt(table.match)).toEqual(before);
  });

  test('keep to the viewer’s own intentions', () => {
    const table = new Table({
      players: [player('medic', ['tokyo']), player('scientist')],
      cubes: { tokyo: { red: 3 }, seoul: { red: 3 } },
      infections: ['tokyo', 'seoul'],
      cures: CURED_BUT_BLUE,
    });
    const flies = () => JSON.stringify(hintsAt(table.match)).includes('Flight');
    expect(flies()).toBe(true);
    table.play(0, say({ kind: 'plan', add: [{ to: 0, wish: { type: 'save', card: 'tokyo' } }] }));
    expect(flies()).toBe(false);
  });
});
