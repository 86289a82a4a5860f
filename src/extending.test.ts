// Follows "An event" in docs/extending.md. The mocks stand for its lines in the three lists.
import { ai } from '../bots/pandemic/ai';
import { midGame, playAnswer } from '../bots/pandemic/testing/positions';
import { Match } from './games/core';
import { pandemic } from './games/pandemic';
import { unseenCards } from './games/pandemic/rules';
import { suggestionOf } from './games/pandemic/talk';
import { player, scenario } from './games/pandemic/testing/scenario';
import { clickOn, offersFor, pickUp, whyNoOffer } from './games/pandemic/ui/logic/offers';
import { NOTHING_SELECTED, select } from './games/pandemic/ui/logic/selection';
import { parseRecord, replay, writeRecord } from './records';

function mockList(folder, list) {
  const { requireExample } = jest.requireActual('./games/testing/docs-example');
  const { fieldClinic } = requireExample(`${folder}/events/field-clinic.ts`);
  const index = jest.requireActual(`../${folder}`);
  return { ...index, [list]: { ...index[list], 'field-clinic': fieldClinic } };
}
jest.mock('./games/pandemic/content', () => mockList('src/games/pandemic/content', 'EVENT'));
jest.mock('../bots/pandemic/content', () => mockList('bots/pandemic/content', 'EVENT_BOTS'));
jest.mock('./games/pandemic/content/sets', () => {
  const { SETS } = jest.requireActual('./games/pandemic/content/sets');
  return { SETS: { ...SETS, 3: { ...SETS[2], events: [...SETS[2].events, 'field-clinic'] } } };
});

const rules = { edition: 3 };
const players = [player('scientist', ['field-clinic']), player('researcher')];
const cubes = { lima: { yellow: 2 }, paris: { blue: 1, black: 1 } };
const table = () => scenario({ rules, players, cubes });
const clinic = (city, color) => ({ name: 'fieldClinic', city, color });

test.each([
  [2, false],
  [3, true],
])('edition %d deals it: %s', (edition, isDealt) => {
  const setupData = { edition, randomRoles: true };
  const match = new Match(pandemic.rules, { seats: 2, setupData, seed: 1 });
  expect(JSON.stringify(match.G).includes('field-clinic')).toBe(isDealt);
  const view = match.view(0);
  const cards = [...unseenCards(view), ...view.players.flatMap(({ hand }) => hand)];
  expect(cards.includes('field-clinic')).toBe(isDealt);
});

test('it is listed, refused and played as its file says, in a window too, and recorded', () => {
  const match = table();
  expect(pandemic.rules.legalMoves(match.view(0), 0).filter((move) => 'city' in move)).toEqual([
    clinic('paris', 'blue'),
    clinic('paris', 'black'),
    clinic('lima', 'yellow'),
  ]);
  expect(match.play(0, clinic('atlantis', 'red')).code).toBe('badArguments');
  expect(match.play(0, clinic('lima', 'red')).code).toBe('noCubes');
  match.play(0, { name: 'endActions' });
  expect(match.G).toMatchObject({ step: 'infect', waitingFor: [0] });
  expect(match.play(0, clinic('lima', 'yellow'))).toBeNull();
  expect(match.G).toMatchObject({
    cubes: { lima: { yellow: 1 } },
    playerDiscard: ['field-clinic'],
  });
  expect(replay(parseRecord(writeRecord(pandemic, match))).match.G.cubes).toEqual(match.G.cubes);
});

test('the board picks its city on the map, and asks for the color only if there are two', () => {
  const view = table().view(0);
  const { tool } = select(NOTHING_SELECTED, pickUp(view, 0, 0, 'field-clinic'));
  const offers = offersFor(view, 0, tool, 0);
  expect(clickOn('lima', tool, offers.get('lima'))).toEqual({ moves: [clinic('lima', 'yellow')] });
  expect(clickOn('paris', tool, offers.get('paris'))).toEqual({ type: 'city', city: 'paris' });
  expect(whyNoOffer(view, 0, tool, 0, 'tokyo').code).toBe('noCubes');
});

test('it can be suggested', () => {
  const remark = {
    kind: 'suggest',
    to: 0,
    suggestion: suggestionOf(clinic('lima', 'yellow')),
    gain: 0,
  };
  const match = table();
  expect(match.play(1, { name: 'say', remark })).toBeNull();
  expect(match.G.talk.remarks[0].remark.suggestion).toEqual({ type: 'fieldClinic', city: 'lima' });
});

test.each(['quick', 'expert'])('the %s bot plays it to save the game', (level) => {
  const danger = {
    outbreaks: 7,
    cubes: { kolkata: { black: 3 } },
    infections: ['kolkata', 'lima'],
  };
  const moves = playAnswer(ai.policy(level), midGame({ rules, players, ...danger }));
  expect(moves).toContainEqual(clinic('kolkata', 'black'));
});
