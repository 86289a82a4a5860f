import { pandemic } from '../..';
import { Match } from '../../../core';
import { playAtRandom } from '../../../testing/properties';
import { player, scenario } from '../../testing/scenario';
import { passesUnasked } from './automatic-moves';
import { threatOf } from '../../rules/threat';
import { needlessLoss } from './way-out';

const END = { name: 'endActions' };
const PASS = { name: 'pass' };
const drive = (to) => ({ name: 'drive', to });
const CALM = ['santiago', 'sydney', 'tokyo', 'beijing', 'lima', 'lagos'];
const BLUE = ['paris', 'london', 'essen', 'milan'];

/** Seven outbreaks, and the table knows that `city`, with three cubes, is infected next. */
const brink = (city, players, rest) => ({
  players,
  outbreaks: 7,
  cubes: { [city]: { [city === 'cairo' ? 'black' : 'blue']: 3 } },
  infectionDeck: [city, ...CALM],
  infectionLayers: [[city], CALM],
  ...rest,
});
const lastTurn = (players, rest) => ({
  players,
  playerDeck: ['osaka'],
  cures: { red: 'eradicated', black: 'eradicated', yellow: 'eradicated' },
  ...rest,
});
const me = (hand, rest) => player('scientist', hand, rest);
const mate = (hand, role = 'researcher') => player(role, hand, { city: 'lima' });
const DELHI = { city: 'delhi', hand: BLUE };

function verdict(parts, ...moves) {
  const loss = needlessLoss(scenario(parts).view(0), 0, moves);
  if (!loss) return null;
  const way = loss.way?.card ?? loss.way?.moves.map(({ name }) => name).join(' ');
  return `${loss.reason}: ${way ?? 'stay'}`;
}

test.each([
  ['a city that can be treated', brink('chicago', [me(), mate()]), 'outbreaks: drive treat'],
  ['one that is too far', brink('cairo', [me(), mate()]), null],
  ['one a flight away', brink('cairo', [me(['cairo']), mate()]), 'outbreaks: directFlight treat'],
  ['six outbreaks', brink('chicago', [me(), mate()], { outbreaks: 6 }), null],
  [
    'a city that only may come',
    brink('chicago', [me(), mate()], { infectionLayers: [['chicago', ...CALM]] }),
    null,
  ],
  [
    'no actions but an event',
    brink('cairo', [me(['one-quiet-night']), mate()], { actionsLeft: 0 }),
    'outbreaks: oneQuietNight',
  ],
  ['a Forecast', brink('cairo', [me(['forecast']), mate()]), 'outbreaks: forecast'],
  [
    'an Airlift for the Quarantine Specialist',
    brink('cairo', [me(['airlift']), mate([], 'quarantine-specialist')], { actionsLeft: 0 }),
    'outbreaks: airlift',
  ],
  [
    'an event to take from the discards',
    brink('cairo', [player('contingency-planner'), mate()], { playerDiscard: ['one-quiet-night'] }),
    'outbreaks: retrieve oneQuietNight',
  ],
  ['a teammate’s Airlift', brink('cairo', [me(), mate(['airlift'])]), 'outbreaks: airlift'],
  [
    'a teammate’s Airlift that is hidden',
    brink('cairo', [me(), mate(['airlift'])], { rules: { openHands: false } }),
    null,
  ],
  ['an event whose holder is asked later', brink('cairo', [me(), mate(['one-quiet-night'])]), null],
  ['the last cards, and a win in reach', lastTurn([me(BLUE), mate()]), 'cards: cure'],
  ['the last cards, and no win', lastTurn([me([], DELHI), mate()]), null],
  [
    'the last cards, and a win by event',
    lastTurn([me([...BLUE, 'government-grant'], { city: 'delhi' }), mate()]),
    'cards: governmentGrant cure',
  ],
  ['the last cards, and two cures to go', lastTurn([me(BLUE), mate()], { cures: {} }), null],
])('ending the turn with %s', (_, parts, expected) => {
  expect(verdict(parts, END)).toBe(expected);
});

const ALL = { rules: { brink: true, strain: true, mutation: true } };
const blueStrain = (card) => ({ ...ALL, strain: 'blue', strainEffects: [card] });
const inOrder = (...cards) => ({
  infectionDeck: cards,
  infectionLayers: cards.map((card) => [card]),
});
const FOUR_CURES = { ...lastTurn().cures, blue: 'eradicated' };

test.each([
  [
    'Remote Treatment',
    brink('cairo', [me(['remote-treatment']), mate()], ALL),
    'outbreaks: remoteTreatment',
  ],
  [
    'Borrowed Time',
    brink('chicago', [me(['borrowed-time']), mate()], { ...ALL, actionsLeft: 0 }),
    'outbreaks: borrowedTime drive treat',
  ],
  [
    'a travel ban that spares the second city',
    brink('cairo', [me(['commercial-travel-ban']), mate()], {
      ...ALL,
      ...inOrder('lima', 'cairo'),
    }),
    'outbreaks: commercialTravelBan',
  ],
  [
    'an outbreak that counts two',
    brink('chicago', [me(), mate()], { ...blueStrain('slippery-slope'), outbreaks: 6 }),
    'outbreaks: drive treat',
  ],
  [
    'an extra flip',
    brink('chicago', [me(), mate()], {
      ...blueStrain('rate-effect'),
      ...inOrder('paris', 'lima', 'chicago'),
    }),
    'outbreaks: drive treat',
  ],
  [
    'a mutation that takes the bottom card',
    brink('chicago', [me(), mate()], {
      ...ALL,
      ...inOrder('mutation-1', 'lima', 'chicago'),
      cubes: { chicago: { purple: 3 } },
    }),
    'outbreaks: drive treat',
  ],
  [
    'the last cards, and the last purple cube',
    lastTurn([me(), mate()], { ...ALL, cures: FOUR_CURES, cubes: { miami: { purple: 1 } } }),
    'cards: drive treat',
  ],
  [
    'the last cards, and a win by another role',
    lastTurn([player('medic', [...BLUE, 'new-assignment']), mate()], ALL),
    'cards: newAssignment cure',
  ],
])('ending a turn of On the Brink with %s', (_, parts, expected) => {
  expect(verdict(parts, END)).toBe(expected);
});

test('ending the turn with no blue cube left', () => {
  const full = ['atlanta', 'paris', 'london', 'essen', 'milan', 'madrid', 'montreal', 'new-york'];
  const cubes = Object.fromEntries(full.map((city) => [city, { blue: 3 }]));
  expect(verdict(brink('chicago', [me(), mate()], { cubes, outbreaks: 0 }), END)).toBe(
    'cubes: treat',
  );
});

const guard = player('quarantine-specialist');
test.each([
  ['leaves time to treat', brink('chicago', [me(), mate()]), drive('miami'), null],
  [
    'leaves none',
    brink('chicago', [me(), mate()], { actionsLeft: 2 }),
    drive('miami'),
    'outbreaks: drive treat',
  ],
  ['changes nothing', brink('cairo', [me(), mate()], { actionsLeft: 1 }), drive('miami'), null],
  [
    'lifts the quarantine',
    brink('chicago', [guard, mate()], { actionsLeft: 1 }),
    drive('miami'),
    'outbreaks: stay',
  ],
])('an action that %s', (_, parts, move, expected) => {
  expect(verdict(parts, move)).toBe(expected);
});

test.each([
  ['one-quiet-night', true],
  ['government-grant', false],
])('whether the stop for %s is made even for a player who never stops', (card, isLast) => {
  const parts = brink('cairo', [me([card]), mate()], { moves: [[0, 'endActions']] });
  expect(passesUnasked(scenario(parts).view(0), 0, 'never')).toBe(!isLast);
  expect(verdict(parts, PASS) !== null).toBe(isLast);
});

test('discarding the one event that would help', () => {
  const hand = [...BLUE, 'madrid', 'miami', 'one-quiet-night'];
  const parts = brink('cairo', [me(hand), mate()], { moves: [[0, 'endActions']] });
  const discard = (card) => verdict(parts, { name: 'discard', card });
  expect([discard('one-quiet-night'), discard('miami')]).toEqual([
    'outbreaks: oneQuietNight',
    null,
  ]);
});

test('an epidemic that may be drawn makes the loss less than sure', () => {
  const parts = brink('chicago', [me(), mate()], {
    playerDeck: ['osaka', 'taipei', 'epidemic'],
    playerPiles: [{ size: 3, epidemics: 1 }],
    infectionDiscard: ['delhi', 'seoul'],
  });
  expect(threatOf(scenario(parts).view(0))).toEqual({ reason: 'outbreaks', unlessDraw: true });
});

test.each([
  ['the base game', 24, {}],
  ['On the Brink', 16, ALL.rules],
])('in %s, a sure loss comes true, and a way out is legal and lifts it', (_, games, options) => {
  const counts = { losses: 0, ways: 0 };
  for (let seed = 0; seed < games; seed++) {
    const setupData = { randomRoles: true, epidemics: 6, consent: 'assume', ...options };
    const game = new Match(pandemic.rules, { seats: 2, setupData, seed });
    playAtRandom(pandemic, game, seed, ({ match, seat }) => {
      const view = match.view(seat);
      const stop = [END, PASS].find((move) => !pandemic.rules.whyIllegal(view, seat, move));
      const threat = stop && view.step !== 'afterCure' && threatOf(view);
      if (!threat) return;
      const copy = () => new Match(pandemic.rules, { resume: match.state });

      const idle = copy();
      while (!idle.G.result && idle.G.turn === view.turn) {
        const [next] = idle.waitingFor;
        const moves = pandemic.rules.legalMoves(idle.view(next), next);
        idle.play(
          next,
          moves.findLast(({ name }) => /^(endActions|pass|discard)$/.test(name)),
        );
      }
      const wasSpared = threat.unlessDraw && idle.G.epidemics > view.epidemics;
      if (!wasSpared) expect(idle.G.result).toMatchObject({ won: false });
      counts.losses += 1;

      const moves = needlessLoss(view, seat, [stop])?.way.moves;
      if (!moves) return;
      const saved = copy();
      for (const move of moves) expect(saved.play(seat, move)).toBeNull();
      if (!saved.G.forecast) expect(threatOf(saved.view(seat))).toBeNull();
      counts.ways += 1;
    });
  }
  expect(counts.losses).toBeGreaterThan(games / 3);
  expect(counts.ways).toBeGreaterThan(games / 8);
});
