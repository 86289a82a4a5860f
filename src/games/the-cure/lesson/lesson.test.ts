import { describeLesson } from '../../../client/learn/testing/describe-lesson';
import { cureChance } from '../rules';
import rules from '../ui/reference/locales/en.json';
import { topicAt, TOPICS } from '../ui/reference/topics';
import { lesson } from '.';
import words from './locales/en.json';

describeLesson({
  ...{ lesson, words, rules, TOPICS, topicAt },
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
});

test('the odds that the lesson puts into words', () => {
  expect(cureChance('red', 2)).toBe(0);
  expect(cureChance('red', 4)).toBeGreaterThan(0.4);
  expect(cureChance('red', 4)).toBeLessThan(0.5);
  expect(cureChance('blue', 3, 2)).toBeLessThan(0.5);
});
