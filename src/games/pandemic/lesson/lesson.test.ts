import { describeLesson } from '../../../client/learn/testing/describe-lesson';
import rules from '../ui/reference/locales/en.json';
import { topicAt, TOPICS } from '../ui/reference/topics';
import { lesson } from '.';
import words from './locales/en.json';

describeLesson({
  ...{ lesson, words, rules, TOPICS, topicAt },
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
});
