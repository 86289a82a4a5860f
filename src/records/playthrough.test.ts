import { recordOfBots } from '../../bots/review/testing/games';
import { Random } from '../../bots/search';
import { seededChance } from '../../bots/search/seeded-chance';
import { recordOf } from '../games/pandemic/testing/scenario';
import { outcomeOf } from '../games/the-cure/testing/scenario';
import { branch, parseRecord, replay, toPlaythrough } from '.';

const positionOf = (playthrough, at) =>
  playthrough.game.record.write(playthrough.states.at(at)).position;

test('a playthrough has one position for each move that stood', () => {
  const moves = [
    [0, 'drive', { to: 'miami' }],
    [0, 'undo'],
    [0, 'drive', { to: 'chicago' }],
    [0, 'endActions'],
    [0, 'endActions'],
  ];
  const { states, journal, turns, refused } = toPlaythrough(
    parseRecord(recordOf({ turn: 7, moves })),
  );
  expect(states.map(({ players }) => players[0].city)).toEqual(['atlanta', 'chicago', 'chicago']);
  expect(journal.map(({ move }) => move.name)).toEqual(['drive', 'endActions']);
  expect(turns).toEqual([
    { number: 7, seat: 0, from: 0, to: 2 },
    { number: 8, seat: 1, from: 2, to: 2 },
  ]);
  expect(refused.index).toBe(4);
});

describe.each(['pandemic', 'the-cure'])('a branch of %s', (game) => {
  let record, playthrough;
  beforeAll(async () => {
    record = await recordOfBots(game, { level: 'quick', seed: 1000 });
    playthrough = toPlaythrough(parseRecord(record));
  });

  test('as it fell, ends as the game did if the same moves are made', () => {
    for (const turn of playthrough.turns.filter((_, index) => index % 3 === 0)) {
      const moves = record.moves.slice(turn.from);
      const again = toPlaythrough(parseRecord({ ...branch(playthrough, turn), moves }));
      expect(again.refused).toBeNull();
      expect(positionOf(again, -1)).toEqual(positionOf(playthrough, -1));
    }
  });

  test('afresh, shows the table the same position, and hides another', () => {
    const { rules } = playthrough.game;
    for (const turn of playthrough.turns) {
      const file = branch(playthrough, turn, seededChance(new Random(1)));
      const { G } = replay(parseRecord(file)).match;
      const original = playthrough.states[turn.from];
      const seen = (state) => {
        const view = rules.viewFor(state, turn.seat);
        return { ...view, removed: view.removed?.toSorted(), opening: null };
      };
      expect(seen(G)).toEqual(seen(original));
      expect(file.chance).toEqual({});
      if (turn.from === 0) expect(file.position).not.toEqual(positionOf(playthrough, 0));
    }
  });
});

test('chance listed under ifPossible comes after the rest, and gives way where it must', () => {
  const roll = (chance) => outcomeOf({ chance, moves: [[0, 'roll']] }).dice.map(({ face }) => face);
  const faces = roll({ faces: ['sail'], ifPossible: { faces: ['treat', 'helicopter', 'sample'] } });
  expect([faces[0], faces[1], faces[3]]).toEqual(['sail', 'treat', 'sample']);
  expect(faces[2]).not.toBe('helicopter');
  expect(() => roll({ faces: ['helicopter'] })).toThrow(/chance\.faces/);
});
