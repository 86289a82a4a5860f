import { player, scenario } from '../../testing/scenario';
import { passesUnasked } from './automatic-moves';
import { clickOn, offersFor, pickUp, takeOffer, whyNoOffer } from './offers';

const SIX = ['atlanta', 'paris', 'lima', 'cairo', 'tokyo', 'delhi'];
const viewWith = (hand, rest) =>
  scenario({ players: [player('medic', hand), player('scientist')], ...rest }).view(0);
const click = (view, tool, city) => clickOn(city, tool, offersFor(view, 0, tool, 0).get(city));

test('a click travels when it is free, and asks when a card is at stake', () => {
  const view = viewWith(['delhi', 'bogota']);
  const travel = { kind: 'travel' };
  expect(click(view, travel, 'miami')).toEqual({ moves: [{ name: 'drive', to: 'miami' }] });
  expect(click(view, travel, 'delhi')).toEqual({ type: 'city', city: 'delhi' });
  expect(click(view, travel, 'bogota')).toEqual({ type: 'city', city: 'bogota' });
});

test('a card flies to its own city, or from it to any other', () => {
  const view = viewWith(['delhi', 'atlanta']);
  expect(pickUp(view, 0, 0, 'delhi').city).toBe('delhi');
  const charter = pickUp(view, 0, 0, 'atlanta');
  expect(charter.city).toBeUndefined();
  expect(offersFor(view, 0, charter.tool, 0).size).toBe(47);
});

test('a seventh station by grant asks which one moves', () => {
  const view = viewWith(['government-grant'], { stations: SIX });
  const pick = ({ partial }) => ({ kind: 'pick', partial });
  const tool = pick(click(view, pick(pickUp(view, 0, 0, 'government-grant')), 'essen'));
  expect([...offersFor(view, 0, tool, 0).keys()].sort()).toEqual(SIX.toSorted());
  expect(click(view, tool, 'lima').moves).toEqual([
    { name: 'governmentGrant', to: 'essen', from: 'lima' },
  ]);
});

describe('On the Brink', () => {
  const rules = { brink: true };
  const toolOf = ({ partial }) => ({ kind: 'pick', partial });
  const targets = (view, tool) => [...offersFor(view, 0, tool, 0).keys()];

  test('a card that is only shown still flies to its city', () => {
    const players = [player('troubleshooter', ['delhi']), player('medic')];
    expect(pickUp(scenario({ rules, players }).view(0), 0, 0, 'delhi').city).toBe('delhi');
  });

  test('a list of cubes grows with each click, and asks where a city has two colors', () => {
    const cubes = { paris: { blue: 1 }, lima: { yellow: 1, red: 1 } };
    const view = viewWith(['remote-treatment'], { rules, cubes });
    const one = toolOf(click(view, toolOf(pickUp(view, 0, 0, 'remote-treatment')), 'paris'));
    expect(targets(view, one)).toEqual(['lima']);
    expect(click(view, one, 'lima')).toEqual({ type: 'city', city: 'lima' });
    const two = toolOf(takeOffer(offersFor(view, 0, one, 0).get('lima')[1]));
    expect(two.partial.cubes).toEqual([
      { city: 'paris', color: 'blue' },
      { city: 'lima', color: 'red' },
    ]);
    expect(whyNoOffer(view, 0, two, 0, 'lima').code).toBe('cubeCount');
  });

  test('a list of cities grows only along links', () => {
    const cards = ['paris', 'london', 'essen', 'milan', 'madrid'];
    const view = viewWith([...cards, 'rapid-vaccine-deployment'], {
      rules,
      cubes: { paris: { blue: 2 }, essen: { blue: 1 }, chicago: { blue: 1 } },
      moves: [[0, 'cure', { color: 'blue', cards }]],
    });
    const empty = toolOf(pickUp(view, 0, 0, 'rapid-vaccine-deployment'));
    const one = toolOf(click(view, empty, 'paris'));
    expect(targets(view, one)).toEqual(['paris', 'essen']);
    expect(whyNoOffer(view, 0, one, 0, 'chicago').code).toBe('notOneGroup');
    expect(passesUnasked(view, 0, 'never')).toBe(false);
  });
});
