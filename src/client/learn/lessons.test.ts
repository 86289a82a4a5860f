import { lesson as pandemicLesson } from '../../games/pandemic/lesson';
import pandemicWords from '../../games/pandemic/lesson/locales/en.json';
import pandemicRules from '../../games/pandemic/ui/reference/locales/en.json';
import * as pandemicTopics from '../../games/pandemic/ui/reference/topics';
import { lesson as cureLesson } from '../../games/the-cure/lesson';
import cureWords from '../../games/the-cure/lesson/locales/en.json';
import { cureChance } from '../../games/the-cure/rules';
import cureRules from '../../games/the-cure/ui/reference/locales/en.json';
import * as cureTopics from '../../games/the-cure/ui/reference/topics';
import { parseRecord, replay } from '../../records';
import { Course, LEARNER } from './course';
import { placeOf } from './testing/places';

/** More than this does not fit beside the board on a phone. */
const LONGEST_TEXT = 40;

// `does` are facts of a step's own moves. `shows` is part of the view while its words are read.
const pandemic = {
  lesson: pandemicLesson,
  words: pandemicWords,
  rules: pandemicRules,
  ...pandemicTopics,
  teaches: [
    { id: 'goal', shows: { cures: { yellow: 'cured', red: 'cured' } } },
    {
      id: 'pieces',
      shows: { stations: ['atlanta'], players: [{ city: 'atlanta' }, { city: 'new-york' }] },
    },
    {
      id: 'drive',
      shows: { cubes: { washington: { blue: 3 } } },
      does: [{ type: 'moved', seat: 0, to: 'washington' }],
    },
    { id: 'treat', does: [{ type: 'treated', seat: 0, count: 1 }] },
    { id: 'share', does: [{ type: 'shared', seat: 1, other: 0, card: 'new-york' }] },
    { id: 'draw', shows: { actionsLeft: 0 }, does: [{ type: 'drew', count: 2 }] },
    {
      id: 'discard',
      shows: { step: 'discard' },
      does: [
        { type: 'cubes', city: 'bogota' },
        { type: 'cubes', city: 'chennai' },
      ],
    },
    { id: 'teammate', does: [{ type: 'treated', city: 'madrid', count: 3 }] },
    { id: 'teammateDraws', does: [{ type: 'epidemic', city: 'baghdad', rate: 3 }] },
    { id: 'epidemic', shows: { cubes: { baghdad: { black: 3 } }, outbreaks: 2 } },
    {
      id: 'reshuffle',
      does: [
        { type: 'cubes', city: 'washington' },
        { type: 'outbreak', city: 'baghdad' },
      ],
    },
    { id: 'outbreak', shows: { cubes: { washington: { blue: 3 } }, outbreaks: 3 } },
    {
      id: 'route',
      shows: { stations: ['atlanta'], infectionDiscard: expect.arrayContaining(['washington']) },
    },
    { id: 'cure', does: [{ type: 'cured', seat: 0, color: 'blue' }] },
    { id: 'fly', does: [{ type: 'moved', by: 'directFlight', to: 'khartoum' }] },
    { id: 'drawAgain', does: [{ type: 'drew', cards: ['karachi', 'lima'] }] },
    { id: 'cleanUp', does: [{ type: 'treated', city: 'baghdad', count: 3 }] },
    {
      id: 'event',
      shows: { current: 0 },
      does: [
        { type: 'event', seat: 1 },
        { type: 'built', city: 'cairo' },
      ],
    },
  ],
  opensAt: [
    { id: 'drive', topic: 'turn' },
    { id: 'draw', topic: 'cards' },
    { id: 'discard', topic: 'cards' },
    { id: 'teammate', topic: 'turn' },
    { id: 'epidemic', topic: 'epidemics' },
    { id: 'reshuffle', made: 1, topic: 'events' },
    { id: 'outbreak', topic: 'outbreaks' },
    { id: 'cure', topic: 'cures' },
    { id: 'won', topic: 'goal' },
  ],
};

const cure = {
  lesson: cureLesson,
  words: cureWords,
  rules: cureRules,
  ...cureTopics,
  teaches: [
    { id: 'goal', shows: { cured: ['yellow', 'black'] } },
    { id: 'roll', does: [{ type: 'rolled', seat: 0, by: 'roll' }] },
    {
      id: 'sail',
      shows: { regions: { 2: { blue: 3 } } },
      does: [{ type: 'moved', by: 'sail', to: 2 }],
    },
    { id: 'treat', does: [{ type: 'shifted', color: 'blue', from: 2, to: 'center' }] },
    { id: 'sample', does: [{ type: 'sampled', seat: 0, color: 'blue' }] },
    {
      id: 'reroll',
      does: [
        { type: 'rolled', by: 'reroll' },
        { type: 'biohazard', harmless: true },
      ],
    },
    { id: 'center', does: [{ type: 'shifted', color: 'yellow', count: 2, to: 'bag' }] },
    { id: 'give', does: [{ type: 'gave', seat: 0, other: 1, color: 'blue' }] },
    {
      id: 'teammate',
      shows: { regions: { 6: { red: 3 } }, cdc: { yellow: 2 }, track: 11 },
      does: [{ type: 'biohazard', harmless: false }, { type: 'epidemic' }],
    },
    { id: 'epidemic', shows: { center: { red: 0 }, outbreaks: 2 } },
    {
      id: 'teammateCures',
      does: [
        { type: 'cureRoll', total: 14, bonus: 2 },
        { type: 'cured', freed: [1, 3] },
      ],
    },
    { id: 'cured', does: [{ type: 'outbreak', color: 'red', from: 6, to: 1 }] },
    {
      id: 'fly',
      shows: { regions: { 6: { red: 3 } } },
      does: [{ type: 'moved', by: 'fly', to: 6 }],
    },
    { id: 'cure', does: [{ type: 'cureRoll', rolls: [6, 4, 1, 0], total: 11 }] },
    {
      id: 'event',
      does: [
        { type: 'event', event: 'second-opinion' },
        { type: 'cured', seat: 0 },
      ],
    },
  ],
  opensAt: [
    { id: 'roll', topic: 'act' },
    { id: 'sail', topic: 'act' },
    { id: 'biohazard', topic: 'biohazards' },
    { id: 'give', topic: 'give' },
    { id: 'epidemic', topic: 'epidemics' },
    { id: 'cured', topic: 'cure' },
    { id: 'outbreak', topic: 'outbreaks' },
    { id: 'cure', topic: 'cure' },
    { id: 'event', topic: 'cure' },
    { id: 'won', topic: 'goal' },
  ],
};

describe.each(Object.entries({ pandemic, cure }))('%s', (_, game) => {
  const { lesson, words, rules, teaches, opensAt, TOPICS, topicAt } = game;
  const course = new Course(lesson);

  test('the record replays to a win, and the steps take all of it', () => {
    const record = parseRecord(lesson.record);
    const { match, refused } = replay(record);
    expect(refused).toBeNull();
    expect(match.G.result).toEqual({ won: true, reason: 'cures' });
    expect(lesson.steps.reduce((sum, { moves }) => sum + moves, 0)).toBe(record.moves.length);
    expect(lesson.steps.at(-1).moves).toBe(0);
  });

  test('the record leaves nothing to its seed', () => {
    const record = { ...lesson.record, chance: { ...lesson.record.chance, seed: 'another' } };
    expect(new Course({ ...lesson, record }).journal).toEqual(course.journal);
  });

  test.each(teaches)('the board bears out step $id', ({ id, shows = {}, does = [] }) => {
    const place = placeOf(course, id);
    expect(course.boardAt(place).view).toMatchObject(shows);
    expect(course.remaining(place).flatMap(({ facts }) => facts)).toEqual(
      expect.arrayContaining(does.map((fact) => expect.objectContaining(fact))),
    );
  });

  test('in a step, the learner moves before the teammate', () => {
    for (const step of lesson.steps.keys()) {
      const seats = course.remaining({ step, made: 0 }).map(({ seat }) => seat);
      expect(seats).toEqual(seats.toSorted());
    }
  });

  test('every step has short words and a topic, and a task if it has moves', () => {
    expect(Object.keys(words.step)).toEqual(lesson.steps.map(({ id }) => id));
    for (const { id, moves, topic } of lesson.steps) {
      expect(Object.keys(words.step[id])).toEqual(['title', 'text', ...(moves ? ['task'] : [])]);
      expect(words.step[id].text.split(' ').length).toBeLessThanOrEqual(LONGEST_TEXT);
      expect(TOPICS).toContain(topic);
    }
  });

  test('every topic of the rules has words', () => {
    expect(Object.keys(rules.topic)).toEqual(TOPICS);
  });

  test.each(opensAt)(
    'at a table that stood at step $id, the rules would open at $topic',
    ({ id, made, topic }) => {
      expect(topicAt({ ...course.boardAt(placeOf(course, id, made)), seat: LEARNER })).toBe(topic);
    },
  );
});

test('the odds that the lesson of The Cure puts into words', () => {
  expect(cureChance('red', 2)).toBe(0);
  expect(cureChance('red', 4)).toBeGreaterThan(0.4);
  expect(cureChance('red', 4)).toBeLessThan(0.5);
  expect(cureChance('blue', 3, 2)).toBeLessThan(0.5);
});
