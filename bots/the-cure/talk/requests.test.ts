import { ai } from '../ai';
import { alarmChance, readyDice } from '../../../src/games/the-cure/rules';
import { offering, player, rolling, samples } from '../../../src/games/the-cure/testing/scenario';
import { SMALL_COST } from '../../team/standing';
import { BOT_LEVELS } from '../../types';
import { matchAt, MIDGAME } from '../testing/test-match';

const THINKING = { people: [1], budget: 0, effort: 0.3 };
const LOST = Array(4).fill('biohazard');
const names = (moves) => moves.map(({ name, remark }) => remark?.kind ?? name);

/** The person in seat 1 asks the bot in seat 0. The bots' own look at the plan is left out. */
function asked(parts, wish, firm) {
  const match = matchAt(parts);
  match.G.talk.reviewedIn = match.G.turn;
  match.say(1, { kind: 'ask', to: 0, wish, firm });
  const [answer] = match.letBotsTalk(ai, THINKING);
  return { match, answer, G: match.G };
}

function promised(parts, wish, firm) {
  const match = matchAt(parts);
  match.say(1, { kind: 'ask', to: 0, wish, firm });
  match.say(0, { kind: 'answer', to: 1, wish, verdict: 'underway', cost: 0 });
  return match;
}

describe('on the asker’s turn, a bot', () => {
  const waiting = (bot, parts) => ({ current: 1, players: [bot, player('medic', 3)], ...parts });

  test('hands over the Researcher’s samples at once', () => {
    const parts = waiting(player('researcher', 1, samples(1, 'red')));
    const { answer, G } = asked(parts, { type: 'give', color: 'red' });
    expect(answer).toMatchObject({ verdict: 'granted', turns: 0 });
    expect([G.players[1].samples.length, G.talk.wishes]).toEqual([1, []]);
  });

  test('sends the kept helicopter before it would buy an Airlift', () => {
    const parts = waiting({ ...player('dispatcher'), helicopters: 1 }, offering('airlift'));
    const { G } = asked(parts, { type: 'lift', pawn: 1, region: 5 }, true);
    expect([G.players[1].region, G.players[0].helicopters, G.cdc.yellow]).toEqual([5, 0, 3]);
  });

  test.each([
    ['airlift', { type: 'lift', pawn: 1, region: 5 }],
    ['courier', { type: 'send', color: 'red', other: 1 }],
    ['quiet-night', { type: 'buy', event: 'quiet-night' }],
    ['sterilization', { type: 'buy', event: 'sterilization' }],
  ])('buys %s at once for %j', (event, wish) => {
    const bot = player('scientist', 1, samples(1, 'red'));
    const { answer, G } = asked(waiting(bot, offering(event, { center: { blue: 2 } })), wish, true);
    expect(answer).toMatchObject({ verdict: 'granted', turns: 0 });
    expect(G.events).not.toContain(event);
    expect(G.talk.remarks.at(-1).remark).toMatchObject({ kind: 'ended', cause: 'done' });
  });

  test('says that it will try, where the dice decide', () => {
    const parts = waiting(player('generalist'), { regions: { 5: { black: 3 } } });
    expect(asked(parts, { type: 'treat', region: 5 }).answer.verdict).toBe('underway');
  });

  test.each([
    [{ type: 'give', color: 'red' }, 'impossible'],
    [{ type: 'buy', event: 'airlift' }, 'impossible'],
    [{ type: 'treat', region: 2 }, 'needless'],
    [{ type: 'keep', color: 'red' }, 'needless'],
  ])('answers %j with %s', (wish, verdict) => {
    const parts = waiting(player('scientist'), offering('quiet-night'));
    expect(asked(parts, wish).answer.verdict).toBe(verdict);
  });

  test('names the cost of what it would rather not do', () => {
    const players = [
      player('researcher', 1, samples(3, 'red')),
      player('scientist', 3, samples(2, 'red', 1)),
    ];
    const parts = { ...MIDGAME, current: 1, players, outbreaks: 2 };
    const { answer } = asked(parts, { type: 'keep', color: 'red' });
    expect(answer.verdict).toBe('tooCostly');
    expect(answer.cost).toBeGreaterThan(SMALL_COST);
  });

  test('says what it will do', () => {
    const match = matchAt(waiting(player('scientist', 1, samples(4, 'red'))));
    match.say(1, { kind: 'inquire', to: 0 });
    const [{ wishes }] = match.letBotsTalk(ai, THINKING);
    expect(wishes).toContainEqual({ type: 'cure', color: 'red' });
  });
});

describe.each(BOT_LEVELS)('%s', (level) => {
  const policy = ai.policy(level);

  function turnAfter(parts, wish, firm = true) {
    const match = promised(parts, wish, firm);
    const seen = { moves: [], risks: [], unspent: [] };
    match.beforeMove = ({ name }) => {
      if (name === 'reroll') seen.risks.push(alarmChance(match.G, 1));
      if (name === 'endTurn') seen.unspent = readyDice(match.G);
    };
    while (!match.G.result && match.G.current === 0)
      seen.moves.push(...match.ask(policy, { ...THINKING, people: [] }));
    const ending = match.G.talk.remarks.find(({ remark }) => remark.kind === 'ended');
    return { ...seen, G: match.G, cause: ending?.remark.cause };
  }

  const medic = (faces, parts) => rolling(faces, [], { role: 'medic', track: 4, ...parts });
  const holding = { players: [player('medic', 1, samples(1, 'red', 1)), player('scientist', 4)] };
  const spread = { regions: { 3: { black: 3 }, 5: { black: 1 } }, center: { red: 1, blue: 1 } };

  test.each([
    [{ type: 'meet', region: 4 }, medic(['fly'], { ...holding, ...spread })],
    [{ type: 'go', region: 2 }, medic(['fly'], spread)],
    [{ type: 'treat', region: 5 }, medic(['fly', 'treat2'], spread)],
    [{ type: 'sample', color: 'blue' }, medic([], spread)],
    [{ type: 'clear' }, medic(['treat2', 'fly'], spread)],
    [{ type: 'give', color: 'red' }, medic(['fly'], { ...holding, ...spread })],
    [{ type: 'handOver', color: 'red', other: 1, region: 4 }, medic(['fly'], holding)],
    [{ type: 'buy', event: 'steady-hands' }, medic([], offering('steady-hands'))],
    [{ type: 'lift', pawn: 1, region: 5 }, rolling(['helicopter'], [], { role: 'dispatcher' })],
  ])('carries out %j', (wish, parts) => expect(turnAfter(parts, wish).cause).toBe('done'));

  test('tries for the cure that was asked for, and not its likeliest', () => {
    const held = [...samples(5, 'blue', 1), ...samples(3, 'red')];
    const parts = medic(['fly'], { players: [player('medic', 1, held), player('scientist', 4)] });
    const { moves } = turnAfter(parts, { type: 'cure', color: 'red' });
    expect(moves).toContainEqual({ name: 'findCure', color: 'red' });
  });

  test('pushes its luck just as far as it has promised', () => {
    const dire = medic([], { track: 3, outbreaks: 7, regions: { 1: { red: 3, blue: 3 } } });
    const luck = (level, parts) => turnAfter(parts, { type: 'luck', level });
    expect(luck('bold', dire).risks[0]).toBeGreaterThan(0);
    expect(luck('noEpidemic', dire).risks).toEqual([]);
    expect(luck('noRerolls', { ...dire, track: 4 }).risks).toEqual([]);
    expect(luck('noEpidemic', { ...dire, track: 4 }).risks[0]).toBe(0);
    expect(luck('bold', medic([], { track: 3 })).unspent).toEqual([]);
  });

  test('keeps samples that it would have passed on', () => {
    const players = [
      player('medic', 1, samples(2, 'red')),
      player('scientist', 1, samples(3, 'red', 1)),
    ];
    const parts = medic([], { players });
    expect(names(turnAfter(parts, { type: 'go', region: 1 }).moves)).toContain('giveSamples');
    expect(turnAfter(parts, { type: 'keep', color: 'red' }).G.players[0].samples).toHaveLength(2);
  });

  test('leaves a saved event in its window, unless the game is at stake, and then says so first', () => {
    const suit = (track) => rolling(['biohazard'], [], offering('hazmat-suit', { track }));
    const wish = { type: 'save', event: 'hazmat-suit' };
    expect(names(turnAfter(suit(0), wish, false).moves)[0]).toBe('pass');
    expect(names(turnAfter(suit(27), wish, true).moves)).toEqual(['pass']);
    const players = [player('scientist', 1, samples(4, 'red')), player('medic')];
    const close = {
      ...offering('hazmat-suit', { track: 27 }),
      players,
      cured: ['blue', 'yellow', 'black'],
    };
    const { moves } = turnAfter(rolling(['biohazard'], [], close), wish, false);
    expect(names(moves).slice(0, 2)).toEqual(['drop', 'hazmatSuit']);
  });

  test('takes the kept helicopter to a meeting, and not away from one', () => {
    const players = [{ ...player('dispatcher'), helicopters: 1 }, player('medic', 4)];
    const first = (region) => turnAfter({ players, ...spread }, { type: 'meet', region }).moves[0];
    expect(first(2)).toEqual({ name: 'helicopter', pawn: 0, to: 2 });
    expect(first(1)).toEqual({ name: 'roll' });
  });

  test('keeps a promise open through bad dice', () => {
    const parts = medic([...LOST, 'biohazard'], { track: 4, ...spread });
    const { G, cause } = turnAfter(parts, { type: 'treat', region: 5 }, false);
    expect([cause, G.talk.wishes.length]).toEqual([undefined, 1]);
  });
});

test('a bot does not reroll a spare die only to put off a hand-over', () => {
  const players = [player('medic', 1, samples(3, 'red', 1)), player('scientist', 1)];
  const wish = { type: 'give', color: 'red' };
  const match = promised(rolling([], [], { players, role: 'medic', track: 11 }), wish, true);
  expect(names(match.ask(ai.policy('quick'), THINKING))[0]).toBe('giveSamples');
});
