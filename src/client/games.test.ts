import { findGame, GAMES } from '../games';
import { GAME_UIS } from './games';

// The lobby restates these, so that the home page need not load the rules.
test('the lobby lists every game, with the seats that its rules allow', () =>
  expect(GAME_UIS.map(({ name, seats }) => ({ name, seats }))).toEqual(
    GAMES.map(({ rules: { name, seats } }) => ({ name, seats })),
  ));

test.each(GAME_UIS)('the rules of $name take each option that the lobby offers', (game) => {
  const { options } = findGame(game.name).rules;
  expect(game.options.map(({ key }) => key).sort()).toEqual(Object.keys(options.parse({})).sort());
  for (const { key, values } of game.options) {
    const given = values.filter((value) => value !== undefined);
    expect(given.map((value) => options.parse({ [key]: value })[key])).toEqual(given);
  }
});
