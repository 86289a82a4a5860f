import { player, scenario } from '../../testing/scenario';
import { clickOn, offersFor, pickUp } from './offers';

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
