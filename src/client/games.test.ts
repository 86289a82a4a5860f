import { findGame, GAMES } from '../games';
import { parseSetup } from '../games/core';
import { GAME_UIS } from './games';
import { seatCounts } from './parts/settings';

// The lobby restates these, so that the home page need not load the rules.

test('the lobby lists every game, with the seats that its rules allow', () =>
  expect(GAME_UIS.map(({ name, seats }) => ({ name, seats }))).toEqual(
    GAMES.map(({ rules: { name, seats } }) => ({ name, seats })),
  ));

/** Every way to fill in a game's form. */
const formsOf = (game) =>
  game.options.reduce(
    (forms, { key, values }) =>
      forms.flatMap((form) => values.map((value) => ({ ...form, [key]: value }))),
    seatCounts(game).map((players) => ({ players })),
  );

describe.each(GAME_UIS)('the lobby of $name', (game) => {
  const { rules } = findGame(game.name);
  const setups = formsOf(game).map((form) => ({ form, ...parseSetup(rules, form.players, form) }));

  test('finds a conflict in just those choices that the rules refuse', () => {
    const misjudged = setups.filter(({ form, error }) => !error !== !game.conflictIn?.(form));
    expect(misjudged).toEqual([]);
  });

  test('offers every option of the rules, with values that they keep', () => {
    const taken = setups.filter(({ value }) => value);
    const keys = new Set(taken.flatMap(({ value }) => Object.keys(value.options)));
    expect(game.options.map(({ key }) => key).sort()).toEqual([...keys].sort());
    // The rules leave out an add-on that is off.
    const isChanged = ({ form, value: { options } }) =>
      game.options.some(
        ({ key }) => form[key] !== undefined && form[key] !== (options[key] ?? false),
      );
    expect(taken.filter(isChanged)).toEqual([]);
  });
});
