import { GAMES } from '../../games';
import { findGameUi } from '../games';
import { defaultsOf } from './settings';

// They would bring in style sheets.
jest.mock('../../games/pandemic/ui/Cover', () => ({}));
jest.mock('../../games/the-cure/ui/Cover', () => ({}));

// The home page cannot afford to load the rules, so a game's lobby repeats a little of them.
describe.each(GAMES.map(({ rules }) => rules))('the lobby of $name', (rules) => {
  const game = findGameUi(rules.name);
  const defaults = rules.options.parse(defaultsOf(game));

  test('offers the seats that the rules allow', () => expect(game.seats).toEqual(rules.seats));

  test('offers every option of the rules', () => {
    expect(game.options.map(({ key }) => key).sort()).toEqual(Object.keys(defaults).sort());
  });

  test.each(game.options)('offers only values of $key that the rules take', ({ key, values }) => {
    for (const value of values) {
      expect(rules.options.parse({ [key]: value })[key]).toEqual(value ?? expect.anything());
    }
  });
});
