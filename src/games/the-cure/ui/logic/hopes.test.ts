import { outcomeOf } from '../../testing/scenario';
import { currentTalk, hopesOf } from './hopes';

const treat = { type: 'treat', region: 2 };
const cure = { type: 'cure', color: 'red' };
const meet = { type: 'meet', other: 0, region: 2, color: 'red' };
const turn = (seat) => ({ type: 'turn', seat });
const gave = (seat, color = 'red') => ({ type: 'gave', seat, other: 1 - seat, color });

test.each([
  ['to treat a region with dice', treat, { regions: { 2: { blue: 1 } } }, [], true],
  ['to treat a region that is clear', treat, {}, [], false],
  ['to cure', cure, {}, [], true],
  ['to cure, once the bot is up again', cure, { current: 1 }, [], false],
  ['to cure what is cured', cure, { cured: ['red'] }, [], false],
  ['to cure, after being given samples', cure, {}, [turn(1), turn(0), gave(0)], true],
  ['to cure, after parting with the samples', cure, {}, [turn(1), turn(0), gave(1)], false],
  ['to meet, after the samples were passed', meet, {}, [turn(1), turn(0), gave(0)], false],
  ['to meet, after a gift of another color', meet, {}, [turn(1), turn(0), gave(0, 'blue')], true],
  ['to meet, voiced after a gift', meet, {}, [turn(1), gave(1), turn(0)], true],
])('a hope %s', (_, hope, position, facts, stands) => {
  const talk = { wishes: [], remarks: [{ seat: 1, remark: { kind: 'explain', hope } }] };
  const view = { ...outcomeOf(position), talk };
  expect(hopesOf({ talk: currentTalk(view, facts) })).toHaveLength(stands ? 1 : 0);
});
