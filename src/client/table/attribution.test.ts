import { findGame } from '../../games';
import { Match, say } from '../../games/core';
import { attributeMoves } from './attribution';

const GO = { type: 'go', city: 'lima' };
const ping = (city) => say({ kind: 'ping', at: { type: 'city', city } });
const SETUP = { edition: 1, starter: 0, roles: ['scientist', 'medic'] };

/** Each step is a seat, its move, and who holds seat 1 at the time. */
function shownAfter(steps, today) {
  const match = new Match(findGame('pandemic').rules, { seats: 2, setupData: SETUP, seed: 1 });
  const log = steps.map(([seat, move, holder]) => {
    expect(match.play(seat, move)).toBeNull();
    const [entry] = match.state.deltalog;
    return { ...entry, metadata: { ...entry.metadata, lineup: { names: ['Ann', holder] } } };
  });
  const { view } = attributeMoves((key) => key, match.view(0), log, { names: ['Ann', today] });
  return view.talk.remarks.map(({ seat, remark }) => `${seat} ${remark.kind}`);
}

const PROMISE_DROPPED = [
  [0, say({ kind: 'ask', to: 1, wish: GO }), 'Bo'],
  [1, say({ kind: 'answer', to: 0, wish: GO, verdict: 'granted', cost: 0 }), 'Bo'],
  [1, say({ kind: 'drop', to: 1, wish: GO, cause: 'withdrawn' }), 'Bo'],
  [0, say({ kind: 'inquire', to: 1 }), 'Bo'],
  [0, ping('lima'), 'Bo'],
];

test('a holder’s remarks and endings are shown while they hold the seat', () => {
  expect(shownAfter(PROMISE_DROPPED, 'Bo')).toEqual(['1 ended', '0 inquire', '0 ping']);
});

test('what a seat’s last holder said, or was asked, goes with them', () => {
  expect(shownAfter(PROMISE_DROPPED, 'Cy')).toEqual(['0 ping']);
});

test('what its new holder says in the same turn is shown, and brings back nothing older', () => {
  const explain = (city) =>
    say({
      kind: 'explain',
      deeds: [{ type: 'moved', city }],
      reason: { type: 'best' },
      chance: null,
      runnerUp: null,
    });
  const steps = [
    [1, explain('lima'), 'Bo'],
    [1, explain('paris'), 'Cy'],
    [1, say({ kind: 'plan', add: [{ to: 1, wish: GO }] }), 'Cy'],
    [1, say({ kind: 'drop', to: 1, wish: GO, cause: 'withdrawn' }), 'Cy'],
  ];
  expect(shownAfter(steps, 'Cy')).toEqual(['1 explain', '1 ended']);
});
