import { parseRecord, replay } from '../../../records';
import { Timeline, LEARNER } from '../timeline';
import { cursorAt } from './cursors';

/** More than this does not fit beside the board on a phone. */
const LONGEST_TEXT = 40;

/**
 * The tests of every game's lesson. In `teaches`, `does` lists facts of a step's own moves, and
 * `shows` is part of the view while its words are read. `opensAt` gives the rules' topic at a step.
 */
export function describeLesson({ lesson, words, rules, teaches, opensAt, TOPICS, topicAt }) {
  const timeline = new Timeline(lesson);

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
    expect(new Timeline({ ...lesson, record }).journal).toEqual(timeline.journal);
  });

  test.each(teaches)('the board bears out step $id', ({ id, shows = {}, does = [] }) => {
    const cursor = cursorAt(timeline, id);
    expect(timeline.boardAt(cursor).view).toMatchObject(shows);
    expect(timeline.remaining(cursor).flatMap(({ facts }) => facts)).toEqual(
      expect.arrayContaining(does.map((fact) => expect.objectContaining(fact))),
    );
  });

  test('in a step, the learner moves before the teammate', () => {
    for (const step of lesson.steps.keys()) {
      const seats = timeline.remaining({ step, made: 0 }).map(({ seat }) => seat);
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
      expect(topicAt({ ...timeline.boardAt(cursorAt(timeline, id, made)), seat: LEARNER })).toBe(
        topic,
      );
    },
  );
}
