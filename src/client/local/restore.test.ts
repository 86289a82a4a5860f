import { readFileSync } from 'node:fs';
import { GAMES } from '../../games';
import { Match } from '../../games/core';
import { parseRecord, replay, writeRecord } from '../../records';
import { restore } from './restore';
import { savedGames } from './saved-games';
import { deleteSave, readSaveText } from './save-store';
import { saveNewGame } from './start';
import { inFreshBrowser, openTab, storage } from './testing/browser';
import { withHands } from './testing/positions';

inFreshBrowser();

const sample = (game) => readFileSync(`src/client/local/testing/saves/1-${game}.json`, 'utf8');
const edited = (change) => JSON.stringify({ ...JSON.parse(sample('pandemic')), ...change });

/** Plays the last legal move of whoever is awaited, which tends to move the game on. */
function hurry(match, moves) {
  for (let count = 0; count < moves && !match.G.result; count++) {
    const [seat] = match.waitingFor;
    const legal = match.rules.legalMoves(match.view(seat), seat);
    match.play(seat, legal.find(({ name }) => /^(end|roll|pass|accept)/.test(name)) ?? legal[0]);
  }
  return match;
}

describe.each(GAMES.map((game) => [game.rules.name, game]))('%s', (name, game) => {
  const setupData = { randomRoles: true };
  const seats = [{}, {}];

  // The samples and their positions are released data: never regenerate them.
  test('opens the sample of format 1 at the position in which it was saved', () => {
    const expected = JSON.parse(sample(`${name}.position`));
    expect(restore(sample(name)).match.G).toMatchObject(expected);
  });

  test('deals and rolls as a Match with the same seed does', () => {
    const reference = hurry(new Match(game.rules, { seats: 2, setupData, seed: 'day' }), 25);
    const record = writeRecord(game, reference);
    const id = saveNewGame({ game: name, seats, setupData, seed: 'day' });
    const { session } = openTab(id);
    for (const [seat, move, args] of record.moves) session.play(seat, { name: move, ...args });

    expect(session.match.record()).toEqual(record);
    expect(restore(readSaveText(id)).match.G).toEqual(reference.G);
  });

  test('carries on from a record that was cut short, without its later chance', () => {
    const whole = writeRecord(
      game,
      hurry(new Match(game.rules, { seats: 2, setupData, seed: 1 }), 400),
    );
    const record = { ...whole, moves: whole.moves.slice(0, 3) };
    const { match } = restore(readSaveText(saveNewGame({ game: name, seats, record, seed: 2 })));

    expect(Object.values(whole.chance).flat()).not.toEqual([]);
    expect(match.view(0)).toEqual(replay(parseRecord(record)).match.view(0));
    const { script, place } = match.G.secret;
    for (const [queue, outcomes] of Object.entries(script)) {
      expect(outcomes).toHaveLength(place[queue] ?? 0);
    }
    expect(hurry(match, 400).G.result).not.toBeNull();
  });
});

test.each([
  ['cut off', sample('pandemic').slice(0, 200), 'damaged', /JSON/],
  ['null', 'null', 'damaged', /^format/],
  ['a list', '[]', 'damaged', /object/],
  ['from the future', edited({ format: 2, moves: 'packed' }), 'newer', /format: 2/],
  ['of an unknown game', edited({ game: 'chess' }), 'damaged', /^game.*"chess"/],
  ['with an unknown bot', edited({ seats: [{}, { bot: 'genius' }] }), 'damaged', /^seats\[1\].bot/],
  ['with too few seats', edited({ seats: [{}] }), 'damaged', /2 to 5/],
  ['with bad options', edited({ setupData: { epidemics: 9 } }), 'damaged', /^epidemics/],
  ['with an illegal move', edited({ moves: [[0, 'undo']] }), 'damaged', /^moves\[0\]/],
  ['with a move of no seat', edited({ moves: [[9, 'undo']] }), 'damaged', /noSuchSeat/],
  ['with a broken record', edited({ record: null }), 'damaged', /^record/],
  ['with a record for fewer seats', edited({ record: withHands([[], []]) }), 'damaged', /seats/],
])('a save that is %s is named as such, listed and kept', (_, text, fault, detail) => {
  storage.setItem('cordon.local.x', text);
  expect(() => openTab('x')).toThrow(
    expect.objectContaining({ fault, detail: expect.stringMatching(detail) }),
  );
  expect(savedGames().map(({ id }) => id)).toEqual(['x']);
  expect(readSaveText('x')).toBe(text);
});

test('the list has unfinished games first, the latest on top, until they are deleted', () => {
  storage.setItem(
    'cordon.local.won',
    edited({ savedAt: 9, outcome: { won: true, reason: 'cures' } }),
  );
  storage.setItem('cordon.local.old', edited({ savedAt: 1 }));
  storage.setItem('cordon.local.new', edited({ savedAt: 2 }));
  storage.setItem('cordon.v1.name', '"Ana"');
  expect(savedGames().map(({ id }) => id)).toEqual(['new', 'old', 'won']);

  deleteSave('old');
  expect(savedGames().map(({ id }) => id)).toEqual(['new', 'won']);
  expect(() => openTab('old')).toThrow(expect.objectContaining({ fault: 'missing' }));
});
