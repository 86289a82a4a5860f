import { lesson as pandemicLesson } from '../../games/pandemic/lesson';
import { lesson as cureLesson } from '../../games/the-cure/lesson';
import { storeInBrowser } from '../testing/storage';
import { readBookmark, writeBookmark } from './bookmark';
import { Timeline, START } from './timeline';
import { cursorAt } from './testing/cursors';

const pandemic = new Timeline(pandemicLesson);
const cure = new Timeline(cureLesson);

const drive = (to) => ({ name: 'drive', to });
const cureBlue = (...cards) => ({ name: 'cure', color: 'blue', cards });
const treatRed = (die) => ({ name: 'treat', die, color: 'red', from: 'region' });
const undo = { name: 'undo' };

test.each([
  {
    what: 'the move asked for',
    timeline: pandemic,
    at: 'drive',
    moves: [drive('washington')],
    to: 'treat',
  },
  {
    what: 'half of a route',
    timeline: pandemic,
    at: 'route',
    moves: [drive('washington')],
    to: 'route',
    made: 1,
  },
  {
    what: 'a route in one go',
    timeline: pandemic,
    at: 'route',
    moves: [drive('washington'), drive('atlanta')],
    to: 'cure',
  },
  {
    what: 'the same cards in another order',
    timeline: pandemic,
    at: 'cure',
    moves: [cureBlue('paris', 'new-york', 'london', 'chicago')],
    to: 'fly',
  },
  {
    what: 'a move that the teammate answers',
    timeline: pandemic,
    at: 'drawAgain',
    moves: [{ name: 'endActions' }],
    to: 'cleanUp',
  },
  { what: 'an undo', timeline: pandemic, at: 'treat', moves: [undo], to: 'drive' },
  {
    what: 'an undo into a longer step',
    timeline: pandemic,
    at: 'cure',
    moves: [undo],
    to: 'route',
    made: 1,
  },
  {
    what: 'another die with the same face',
    timeline: cure,
    at: 'treatTwice',
    moves: [treatRed(2)],
    to: 'treatTwice',
    made: 1,
  },
  {
    what: 'the same dice in another order',
    timeline: cure,
    at: 'reroll',
    moves: [{ name: 'reroll', dice: [4, 3] }],
    to: 'biohazard',
  },
])('accepts $what', ({ timeline, at, moves, to, made }) => {
  expect(timeline.after(cursorAt(timeline, at), moves)).toEqual(cursorAt(timeline, to, made));
});

test.each([
  { what: 'another city', timeline: pandemic, at: 'drive', moves: [drive('miami')] },
  {
    what: 'a route that overshoots',
    timeline: pandemic,
    at: 'drive',
    moves: [drive('washington'), drive('new-york')],
  },
  { what: 'a move during reading', timeline: pandemic, at: 'losing', moves: [drive('washington')] },
  { what: 'the teammate’s move', timeline: pandemic, at: 'teammate', moves: [drive('madrid')] },
  { what: 'an undo past a draw', timeline: pandemic, at: 'discard', moves: [undo] },
  { what: 'a Fly for a Sail', timeline: cure, at: 'sail', moves: [{ name: 'fly', die: 3, to: 2 }] },
  { what: 'too few dice', timeline: cure, at: 'reroll', moves: [{ name: 'reroll', dice: [3] }] },
])('turns back $what', ({ timeline, at, moves }) => {
  expect(timeline.after(cursorAt(timeline, at), moves)).toBeNull();
});

test('goes back to the start of a step that is half done, and then to the step before', () => {
  const start = pandemic.previous(cursorAt(pandemic, 'route', 1));
  expect(start).toEqual(cursorAt(pandemic, 'route'));
  expect(pandemic.previous(start)).toEqual(cursorAt(pandemic, 'outbreak'));
});

test('names an illegal move in a record', () => {
  const record = { ...pandemicLesson.record, moves: [[0, 'drive', { to: 'lima' }]] };
  expect(() => new Timeline({ ...pandemicLesson, record })).toThrow(
    'moves[0] is illegal: notLinked',
  );
});

describe('a bookmark', () => {
  const KEY = 'cordon.v1.lesson.pandemic';
  function openWith(stored) {
    storeInBrowser({ [KEY]: stored });
    return readBookmark(pandemic);
  }

  test('keeps the place', () => {
    const cursor = cursorAt(pandemic, 'route', 1);
    storeInBrowser();
    writeBookmark(pandemic, cursor);
    expect(JSON.parse(localStorage.getItem(KEY))).toEqual({ step: 'route', made: 1 });
    expect(openWith({ step: 'route', made: 1 })).toEqual(cursor);
  });

  test('with too many moves opens at the start of its step', () => {
    expect(openWith({ step: 'route', made: 2 })).toEqual(cursorAt(pandemic, 'route'));
  });

  test.each([
    null,
    7,
    { step: 'gone', made: 0 },
    { step: 'route', made: -1 },
    { step: 'won', made: 0 },
  ])('of %j begins again', (stored) => expect(openWith(stored)).toEqual(START));
});
