import { player, scenario } from '../../testing/scenario';
import { optionsAbout } from './options';
import { cardSubject, citySubject, seatSubject } from './subjects';

const view = scenario({
  players: [
    player('scientist', ['paris', 'essen', 'lima', 'forecast']),
    player('dispatcher', ['milan', 'bogota', 'miami', 'airlift']),
    player('medic', ['cairo', 'government-grant']),
  ],
  cubes: { cairo: { black: 3 } },
  current: 2,
}).view(0);

const about = (subject) =>
  optionsAbout(view, 0, subject).map(({ to, wish: { type, ...rest } }) =>
    [to, type, ...Object.values(rest).sort()].join(' '),
  );

test('a city offers each seat only what it could do there, also out of turn', () => {
  expect(about(citySubject('cairo'))).toEqual([
    ...['1 treat cairo', '2 treat cairo', '0 treat cairo', '1 meet cairo', '2 meet cairo'],
    ...['2 give cairo', '2 build cairo', '1 play 0 airlift cairo', '2 play cairo government-grant'],
    ...['1 lift 0 cairo', '0 go cairo'],
  ]);
});

test('a clean city with a station and every pawn offers nothing', () => {
  expect(about(citySubject('atlanta'))).toEqual([]);
});

test('a card goes either way, or is saved', () => {
  expect(about(cardSubject('milan', 1))).toEqual(
    expect.arrayContaining(['1 give milan', '1 save milan', '1 keep blue', '0 collect blue']),
  );
  expect(about(cardSubject('lima', 0))).toEqual(expect.arrayContaining(['1 take lima']));
  expect(about(cardSubject('airlift', 1))).toEqual(['1 play airlift', '1 save airlift']);
  expect(about(cardSubject('forecast', 0))).toEqual(['0 save forecast']);
});

test('a card that has left its hand offers nothing', () => {
  expect(about(cardSubject('tokyo', 1))).toEqual([]);
});

test('a teammate is offered the cards of the color that it has more of', () => {
  const handOvers = about(seatSubject(1)).filter((option) => /give|take/.test(option));
  expect(handOvers).toEqual(['1 give milan', '1 take lima']);
});
