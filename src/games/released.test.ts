// Browser saves and daily challenges keep a seed and moves, so a seed must deal and play for good as
// it did at each release. The fixture was written by the release itself: never write it again.
import { findGame } from '.';
import { Match } from './core';
import { digestsOf } from './testing/digests';
import release from './testing/fixtures/release-0.1.0.json';

describe.each(Object.entries(release))('%s', (name, { fields, games }) => {
  const releasedFields = (kind, keys) => keys.filter((key) => fields[kind]?.includes(key) ?? true);

  /** The parts of the position whose digests are not the `recorded` ones. */
  const changedParts = (match, recorded) =>
    Object.entries(digestsOf(match, releasedFields))
      .filter(([, digest], index) => digest !== recorded.split(' ')[index])
      .map(([part]) => part);

  test.each(games)(
    'seed $options.seed deals and plays as in 0.1.0',
    ({ options, start, steps, won, reason }) => {
      const match = new Match(findGame(name).rules, options);
      expect({ at: 'the start', changed: changedParts(match, start) }).toEqual({
        at: 'the start',
        changed: [],
      });
      for (const [index, [seat, move, recorded]] of steps.entries()) {
        const at = `move ${index + 1}, by seat ${seat}: ${JSON.stringify(move)}`;
        const refusal = match.play(seat, move);
        expect({ at, refusal, changed: changedParts(match, recorded) }).toEqual({
          at,
          refusal: null,
          changed: [],
        });
      }
      expect(match.G.result).toEqual({ won, reason });
    },
  );
});
