import { lesson as pandemicLesson } from '../../games/pandemic/lesson';
import { lesson as cureLesson } from '../../games/the-cure/lesson';
import { fromBookmark, toBookmark } from './bookmark';
import { Course, START } from './course';
import { placeOf } from './testing/places';

const pandemic = new Course(pandemicLesson);
const cure = new Course(cureLesson);

const drive = (to) => ({ name: 'drive', to });
const cureBlue = (...cards) => ({ name: 'cure', color: 'blue', cards });
const treatRed = (die) => ({ name: 'treat', die, color: 'red', from: 'region' });
const undo = { name: 'undo' };

test.each([
  {
    what: 'the move asked for',
    course: pandemic,
    at: 'drive',
    moves: [drive('washington')],
    to: 'treat',
  },
  {
    what: 'half of a route',
    course: pandemic,
    at: 'route',
    moves: [drive('washington')],
    to: 'route',
    made: 1,
  },
  {
    what: 'a route in one go',
    course: pandemic,
    at: 'route',
    moves: [drive('washington'), drive('atlanta')],
    to: 'cure',
  },
  {
    what: 'the same cards in another order',
    course: pandemic,
    at: 'cure',
    moves: [cureBlue('paris', 'new-york', 'london', 'chicago')],
    to: 'fly',
  },
  {
    what: 'a move that the teammate answers',
    course: pandemic,
    at: 'drawAgain',
    moves: [{ name: 'endActions' }],
    to: 'cleanUp',
  },
  { what: 'an undo', course: pandemic, at: 'treat', moves: [undo], to: 'drive' },
  {
    what: 'an undo into a longer step',
    course: pandemic,
    at: 'cure',
    moves: [undo],
    to: 'route',
    made: 1,
  },
  {
    what: 'another die with the same face',
    course: cure,
    at: 'treatTwice',
    moves: [treatRed(2)],
    to: 'treatTwice',
    made: 1,
  },
  {
    what: 'the same dice in another order',
    course: cure,
    at: 'reroll',
    moves: [{ name: 'reroll', dice: [4, 3] }],
    to: 'biohazard',
  },
])('accepts $what', ({ course, at, moves, to, made }) => {
  expect(course.after(placeOf(course, at), moves)).toEqual(placeOf(course, to, made));
});

test.each([
  { what: 'another city', course: pandemic, at: 'drive', moves: [drive('miami')] },
  {
    what: 'a route that overshoots',
    course: pandemic,
    at: 'drive',
    moves: [drive('washington'), drive('new-york')],
  },
  { what: 'a move during reading', course: pandemic, at: 'losing', moves: [drive('washington')] },
  { what: 'the teammate’s move', course: pandemic, at: 'teammate', moves: [drive('madrid')] },
  { what: 'an undo past a draw', course: pandemic, at: 'discard', moves: [undo] },
  { what: 'a Fly for a Sail', course: cure, at: 'sail', moves: [{ name: 'fly', die: 3, to: 2 }] },
  { what: 'too few dice', course: cure, at: 'reroll', moves: [{ name: 'reroll', dice: [3] }] },
])('turns back $what', ({ course, at, moves }) => {
  expect(course.after(placeOf(course, at), moves)).toBeNull();
});

test('goes back to the start of a step that is half done, and then to the step before', () => {
  const start = pandemic.previous(placeOf(pandemic, 'route', 1));
  expect(start).toEqual(placeOf(pandemic, 'route'));
  expect(pandemic.previous(start)).toEqual(placeOf(pandemic, 'outbreak'));
});

test('names an illegal move in a record', () => {
  const record = { ...pandemicLesson.record, moves: [[0, 'drive', { to: 'lima' }]] };
  expect(() => new Course({ ...pandemicLesson, record })).toThrow('moves[0] is illegal: notLinked');
});

describe('a bookmark', () => {
  test('keeps the place', () => {
    const place = placeOf(pandemic, 'route', 1);
    expect(toBookmark(pandemic, place)).toEqual({ step: 'route', made: 1 });
    expect(fromBookmark(pandemic, { step: 'route', made: 1 })).toEqual(place);
  });

  test('with too many moves opens at the start of its step', () => {
    expect(fromBookmark(pandemic, { step: 'route', made: 2 })).toEqual(placeOf(pandemic, 'route'));
  });

  test.each([
    null,
    7,
    { step: 'gone', made: 0 },
    { step: 'route', made: -1 },
    { step: 'won', made: 0 },
  ])('of %j begins again', (stored) => expect(fromBookmark(pandemic, stored)).toEqual(START));
});
