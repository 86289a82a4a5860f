// Browser saves and daily challenges keep a seed and moves, so a seed must deal and play for good as
// it did at each release. The fixture was written by the release itself: never write it again.
import { findGame } from '.';
import { Match } from './core';
import { digestsOf } from './testing/digests';
import release from './testing/fixtures/release-0.1.0.json';

/**
 * The digests hold the release's talk, where a request erased the one before it. Talk changes no
 * rule, so that form stands in for today's, and the remarks need only be accepted.
 */
function talkAsReleased({ remarks, wishes }, seat, { remark }, newCurrent) {
  if (newCurrent !== null) {
    const stays = ({ seat, remark: { kind } }) =>
      kind === 'answer' ? seat !== newCurrent : kind !== 'suggest';
    return { remarks: remarks.filter(stays), wishes };
  }
  if (!remark) return { remarks, wishes };
  const { kind, to, wish, verdict } = remark;
  const earlier = remarks.filter((said) => said.seat !== seat || said.remark.kind !== kind);
  const isOpen = (open) => kind !== 'answer' || verdict === 'underway' || open.to !== seat;
  return {
    remarks: [...earlier, { seat, remark }],
    wishes: kind === 'ask' ? [{ from: seat, to, wish }] : wishes.filter(isOpen),
  };
}

describe.each(Object.entries(release))('%s', (name, { fields, games }) => {
  const releasedFields = (kind, keys) => keys.filter((key) => fields[kind]?.includes(key) ?? true);

  /** The parts of the position whose digests are not the `recorded` ones. */
  const changedParts = (match, recorded, talk) =>
    Object.entries(digestsOf(match, releasedFields, talk))
      .filter(([, digest], index) => digest !== recorded.split(' ')[index])
      .map(([part]) => part);

  test.each(games)(
    'seed $options.seed deals and plays as in 0.1.0',
    ({ options, start, steps, won, reason }) => {
      const match = new Match(findGame(name).rules, options);
      let talk = { remarks: [], wishes: [] };
      expect({ at: 'the start', changed: changedParts(match, start, talk) }).toEqual({
        at: 'the start',
        changed: [],
      });
      for (const [index, [seat, move, recorded]] of steps.entries()) {
        const at = `move ${index + 1}, by seat ${seat}: ${JSON.stringify(move)}`;
        const { current } = match.state.G;
        const refusal = match.play(seat, move);
        const now = match.state.G.current;
        talk = talkAsReleased(talk, seat, move, now === current ? null : now);
        const changed = changedParts(match, recorded, talk);
        expect({ at, refusal, changed }).toEqual({
          at,
          refusal: null,
          changed: [],
        });
      }
      expect(match.G.result).toEqual({ won, reason });
    },
  );
});
