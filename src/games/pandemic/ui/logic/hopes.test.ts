import { player, scenario } from '../../testing/scenario';
import { currentTalk, stillHopes } from './hopes';

const TREAT = { type: 'treat', city: 'lima' };
const MEET = { type: 'meet', other: 0, city: 'paris', card: 'paris' };
const CURE = { type: 'cure', color: 'yellow', city: 'atlanta' };
const DREW = { type: 'drew', seat: 1 };
const TREATED = { type: 'treated', city: 'lima' };

test.each([
  ['its own earlier treatment', TREAT, {}, [TREATED, DREW], true],
  ['a teammate’s turn', MEET, {}, [DREW, { type: 'turn', seat: 0 }], true],
  ['a lift to the place', TREAT, {}, [DREW, { type: 'moved', pawn: 1, to: 'lima' }], true],
  ['a lift elsewhere', TREAT, {}, [DREW, { type: 'moved', pawn: 1, to: 'cairo' }], false],
  ['a teammate’s treatment', TREAT, {}, [DREW, TREATED], false],
  ['the last cube going', TREAT, { cubes: {} }, [DREW], false],
  ['the cure', CURE, { cures: { yellow: 'cured' } }, [DREW], false],
  ['the hand-over', MEET, {}, [DREW, { type: 'shared', card: 'paris' }], false],
  ['the card being spent', MEET, { playerDiscard: ['paris'] }, [DREW], false],
  ['its next turn', CURE, {}, [DREW, { type: 'turn', seat: 1 }], false],
])('whether a hope outlasts %s', (_, hope, position, facts, stands) => {
  const view = scenario({ cubes: { lima: { yellow: 2 } }, ...position }).view(0);
  expect(stillHopes(hope, 1, view, facts)).toBe(stands);
});

test('a bot does not tell of a move that still waits for consent', () => {
  const remarks = [0, 1].map((seat) => ({ seat, remark: { kind: 'explain', hope: null } }));
  const view = { ...scenario({}).view(0), talk: { remarks, wishes: [] }, request: { seat: 1 } };
  expect(currentTalk(view, []).remarks).toEqual([remarks[0]]);
});

test.each([
  [['one-quiet-night'], 1],
  [['forecast'], 0],
])('a suggestion lasts only while its event is held: %j', (hand, remarks) => {
  const remark = { kind: 'suggest', to: 0, suggestion: { type: 'oneQuietNight' } };
  const view = scenario({ players: [player('medic', hand), player('scientist')] }).view(0);
  const talk = { remarks: [{ seat: 1, remark }], wishes: [] };
  expect(currentTalk({ ...view, talk }, []).remarks).toHaveLength(remarks);
});
