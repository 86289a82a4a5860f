import { recordOf as pandemicRecord, player } from '../../src/games/pandemic/testing/scenario';
import * as cure from '../../src/games/the-cure/testing/scenario';
import { parseRecord, replay } from '../../src/records';
import { costliestTurns } from './costliest';
import { excerpt, recordOfBots, reviewOf } from './testing/games';

const END_OF_TURN = { pandemic: 'endActions', 'the-cure': 'endTurn' };
const CURE = { pandemic: 'cure', 'the-cure': 'findCure' };
const SEED = 1000;
const sum = (values) => values.reduce((total, value) => total + value, 0);

describe.each(['pandemic', 'the-cure'])('%s', (game) => {
  const endTurn = { name: END_OF_TURN[game] };

  test('turns that the expert played cost next to nothing', async () => {
    const reviews = await reviewOf(await recordOfBots(game, { seed: SEED, turns: 3 }));
    expect(reviews).toHaveLength(4);
    expect(sum(reviews.map(({ cost }) => cost))).toBeLessThan(0.02);
  });

  test('a passed turn costs most, and the better plan can be played there', async () => {
    const meddle = (moves, { turn, step }) =>
      turn === 2 && step === 'actions' ? [endTurn] : moves;
    const record = await recordOfBots(game, { seed: SEED, turns: 3, meddle, budget: 0 });
    const reviews = await reviewOf(record);
    expect(costliestTurns(reviews)[0]).toBe(1);
    expect(reviews[1].cost).toBeGreaterThan(0.02);

    const [{ at, seat, better }] = reviews[1].slips;
    const upTo = { moves: record.moves.slice(0, at), chance: { ifPossible: record.chance } };
    const { match } = replay(parseRecord({ ...record, ...upTo }));
    expect(better).not.toEqual([endTurn]);
    for (const move of better) expect(match.play(seat, move)).toBeNull();
  });

  test('a cure left unmade costs most', async () => {
    let planted;
    function meddle(moves, { turn }) {
      const at = moves.findIndex(({ name }) => name === CURE[game]);
      if (at < 0 || planted || turn === 1) return moves;
      planted = turn;
      return [...moves.slice(0, at), endTurn];
    }
    const record = await recordOfBots(game, { seed: SEED, turns: 8, meddle, budget: 0 });
    const reviews = await reviewOf(excerpt(record, planted - 1, planted + 1));
    expect(costliestTurns(reviews)[0]).toBe(1);
    expect(reviews[1].slips[0].better.map(({ name }) => name)).toContain(CURE[game]);
  });

  test('decisions and luck add up to the whole change, up to the result', async () => {
    const meddle = (moves, { step }) => (step === 'actions' ? [endTurn] : moves);
    const record = await recordOfBots(game, { level: 'quick', seed: SEED, meddle });
    const { result, turn } = replay(parseRecord(record)).match.G;
    const reviews = await reviewOf(record);
    expect(reviews).toHaveLength(turn);
    const change = sum(reviews.map(({ luck, cost }) => luck - cost));
    expect(reviews[0].before + change).toBeCloseTo(Number(result.won));
    expect(reviews[0].before).toBeGreaterThan(0.05);
  });
});

describe('a decision is judged without hindsight', () => {
  const judged = ([{ before, cost, slips }]) => ({ before, cost, slips });
  const passing = (game) =>
    recordOfBots(game, {
      seed: SEED,
      turns: 1,
      budget: 0,
      meddle: (moves, { step }) => (step === 'actions' ? [{ name: END_OF_TURN[game] }] : moves),
    });

  test('in Pandemic: of the decks’ order and of an untold hand', async () => {
    const record = await passing('pandemic');
    record.rules = { ...record.rules, openHands: false };
    record.moves = record.moves.slice(0, 1);
    record.chance = {};
    const other = structuredClone(record);
    const { players, playerDeck, infectionDeck, current } = other.position;
    const { hand } = players[1 - current];
    const at = playerDeck.findLastIndex((card) => card !== 'epidemic');
    [hand[0], playerDeck[at]] = [playerDeck[at], hand[0]];
    infectionDeck.reverse();

    const [first, second] = [await reviewOf(record), await reviewOf(other)];
    expect(first[0].cost).toBeGreaterThan(0);
    expect(judged(second)).toEqual(judged(first));
    expect(second[0].luck).not.toBe(first[0].luck);
  });

  test('in The Cure: of the dice that follow', async () => {
    const record = await passing('the-cure');
    const other = { ...record, chance: { faces: record.chance.faces, seed: 5 } };
    const [first, second] = [await reviewOf(record), await reviewOf(other)];
    expect(first[0].cost).toBeGreaterThan(0);
    expect(judged(second)).toEqual(judged(first));
    expect(second[0].luck).not.toBe(first[0].luck);
  });

  test('in The Cure: of the event that a purchase turns up', async () => {
    const buying = (eventDeck) =>
      cure.recordOf(
        cure.rolling(
          ['treat'],
          [
            [0, 'quietNight', { pay: ['red', 'red', 'red'] }],
            [0, 'endTurn'],
          ],
          {
            regions: { 1: { blue: 3 }, 2: { red: 2 } },
            center: { blue: 3 },
            cdc: { red: 3 },
            events: ['quiet-night'],
            eventDeck,
          },
        ),
      );
    const first = await reviewOf(buying(['steady-hands', 'courier']));
    expect(first).toHaveLength(2);
    expect(first[0].cost).toBeGreaterThan(0);
    expect(judged(await reviewOf(buying(['courier', 'steady-hands'])))).toEqual(judged(first));
  });
});

describe('with the last cure in hand and no cards to draw', () => {
  const cards = ['paris', 'essen', 'milan', 'madrid'];
  const lastChance = (moves) =>
    pandemicRecord({
      players: [player('scientist', cards), player('medic', ['lima'])],
      cures: { yellow: 'cured', black: 'cured', red: 'cured' },
      playerDeck: [],
      moves,
    });

  test.each([
    ['curing', [[0, 'cure', { color: 'blue', cards }]], { cost: 0, after: 1 }],
    ['passing', [[0, 'endActions']], { cost: 1, after: 0 }],
    ['stopping the record', [], { cost: 0, after: 1 }],
  ])('%s is all decision and no luck', async (_, moves, expected) => {
    const [{ before, after, cost, luck }] = await reviewOf(lastChance(moves));
    expect(before).toBe(1);
    expect(cost).toBe(expected.cost);
    expect(after).toBe(expected.after);
    expect(luck).toBe(0);
  });
});

test('a record that stops while it waits for consent still has a chance', async () => {
  const record = pandemicRecord({
    rules: { consent: 'ask' },
    players: [player('dispatcher'), player('medic')],
    moves: [[0, 'drive', { to: 'miami', pawn: 1 }]],
  });
  const [{ before, cost }] = await reviewOf(record);
  expect([typeof before, cost]).toEqual(['number', 0]);
});
