import { BotUnavailable } from '../../../bots/runner';
import { answer } from '../../../bots';
import { DAILY_BUDGET, DEVICE_TIME_LIMIT } from '../../../bots/types';
import { GAMES } from '../../games';
import { MOVE_LIMIT } from '../../games/core/move-limit';
import { parseRecord, replay } from '../../records';
import { restore } from './restore';
import { readSaveText } from './save-store';
import { rematchOf, saveNewGame } from './start';
import { inFreshBrowser, openTab, storage } from './testing/browser';
import { withHands } from './testing/positions';

inFreshBrowser();

const BOT = { bot: 'quick' };
const END = { name: 'endActions' };
const DRIVE = { name: 'drive', to: 'chicago' };
const HIDDEN = { openHands: false, consent: 'ask' };
const OPEN = { openHands: true, consent: 'ask' };

const saveOf = (id) => JSON.parse(readSaveText(id));
const movesOf = (id) =>
  saveOf(id).moves.flatMap(([seat, name]) => (name === 'say' ? [] : `${seat} ${name}`));
const aMoment = () => new Promise((resolve) => setTimeout(resolve, 30));

function openGame(hands, rules, game = {}, think = answer, talk = undefined) {
  const seats = hands.map(() => ({}));
  const id = saveNewGame({ game: 'pandemic', seats, record: withHands(hands, rules), ...game });
  return { id, ...openTab(id, think, talk) };
}

describe('with hidden hands', () => {
  test('a cover comes first, and between people once the last has seen their draw', () => {
    const { session } = openGame([['lima'], ['tokyo']], HIDDEN);
    const hands = () => session.display.view.players.map(({ hand }) => hand.length);
    expect(session.display).toMatchObject({ seat: null, coveredFor: 0 });
    expect(hands()).toEqual([0, 0]);

    session.uncover();
    session.play(0, END);
    expect(session.display).toMatchObject({ seat: 0, next: 1, reason: 'move' });
    expect(hands()).toEqual([3, 0]);

    session.handOn();
    expect(session.display).toMatchObject({ seat: null, coveredFor: 1 });
    expect(hands()).toEqual([0, 0]);
    expect(session.display.view.secret).toBeUndefined();

    session.uncover();
    expect(hands()).toEqual([0, 1]);
  });

  test('the device goes to whoever must consent or discard, and comes back', () => {
    const full = ['paris', 'milan', 'essen', 'london', 'madrid', 'lagos', 'cairo'];
    const { session } = openGame([['atlanta'], full], HIDDEN);
    session.uncover();
    session.play(0, { name: 'give', card: 'atlanta', to: 1 });
    expect(session.display).toMatchObject({ coveredFor: 1, reason: 'consent' });

    session.uncover();
    session.play(1, { name: 'accept' });
    expect(session.display).toMatchObject({ seat: 1, view: { step: 'discard' } });
    session.play(1, { name: 'discard', card: 'cairo' });
    expect(session.display).toMatchObject({ seat: 1, next: 0 });
  });

  test('a pause for an untold event looks the same whoever holds it', () => {
    const screens = [
      [['lima'], ['airlift'], ['essen']],
      [['lima'], ['essen'], ['airlift']],
    ].map((hands) => {
      const { session } = openGame(hands, HIDDEN);
      session.uncover();
      session.play(0, END);
      const seen = [session.display];
      for (const step of ['handOn', 'handTo', 'handOn']) {
        session[step](1);
        seen.push(session.display);
      }
      expect(session.display).toMatchObject({
        seat: null,
        coveredFor: null,
        isPausedForAnyone: true,
      });
      session.passForAll();
      expect(session.display).toMatchObject({ coveredFor: 1, reason: 'move' });
      return seen;
    });
    expect(screens[0]).toEqual(screens[1]);
  });

  test('each person’s settings are their own, and last for that game alone', () => {
    const { id, session } = openGame([['lima'], ['airlift'], ['forecast']], HIDDEN);
    session.configure(1, { 'pandemic.stops': 'never' });
    session.uncover();
    expect(session.display.settings).toEqual({});
    session.play(0, END);
    expect(movesOf(id)).toEqual(['0 endActions', '1 pass']);
    expect(restore(readSaveText(id)).save.settings).toEqual({ 1: { 'pandemic.stops': 'never' } });
    expect(rematchOf(saveOf(id))).not.toHaveProperty('settings');
  });

  test('the holder of a told event is asked by name, and can pass without looking', () => {
    const { id, session } = openGame([['lima'], [], ['airlift']], HIDDEN);
    session.play(2, { name: 'tell', cards: ['airlift'] });
    session.uncover();
    session.play(0, END);
    expect(session.display).toMatchObject({ seat: 0, next: 2, reason: 'event' });

    session.passFor(2);
    expect(session.display).toMatchObject({ seat: 0, next: 1, reason: 'move' });
    expect(movesOf(id)).toEqual(['2 tell', '0 endActions', '2 pass', '2 pass']);
  });

  test('anyone can take the device for an event, after which it goes back', () => {
    const { session } = openGame([['lima'], ['one-quiet-night']], HIDDEN);
    session.uncover();
    session.handTo(1);
    expect(session.display).toMatchObject({ seat: null, coveredFor: 1, isBorrowed: true });

    session.uncover();
    expect(session.play(1, { name: 'oneQuietNight' })).toBeNull();
    expect(session.display).toMatchObject({ coveredFor: 0, isBorrowed: false });
  });

  test('roles are chosen in the open, and the deal is covered', () => {
    const { session } = openTab(
      saveNewGame({ game: 'pandemic', seats: [{}, {}], setupData: HIDDEN }),
    );
    expect(session.display).toMatchObject({ seat: 0, coveredFor: null });
    session.play(0, { name: 'chooseRole', role: 'medic' });
    expect(session.display).toMatchObject({ seat: 1, coveredFor: null });
    session.play(1, { name: 'chooseRole', role: 'scientist' });
    expect(session.display).toMatchObject({ seat: null, coveredFor: session.display.view.current });
  });

  test.each([1, 2, 3])(
    'in whole game %i, no hand follows another without a cover',
    async (seed) => {
      const [game, setupData] = ['pandemic', { ...HIDDEN, epidemics: 6, randomRoles: true }];
      const { session, until } = openTab(
        saveNewGame({ game, seats: [{}, {}, BOT, {}], setupData, seed }),
      );
      const isOnBot = ({ view, isPausedForAnyone }) =>
        !view.result && !isPausedForAnyone && view.waitingFor.every((seat) => seat === 2);
      const shown = new Set();
      let uncovered = null;
      for (;;) {
        await until((display) => !isOnBot(display) || display.botTrouble);
        const { seat, view, coveredFor, next, botTrouble } = session.display;
        expect(botTrouble).toBeNull();
        if (view.result) break;
        expect([null, uncovered]).toContain(seat);
        if (coveredFor !== null) {
          shown.add((uncovered = coveredFor));
          session.uncover();
        } else if (session.display.isPausedForAnyone) session.passForAll();
        else if (next !== null) session.handOn();
        else {
          const [move] = await answer({ game, level: 'quick', seat, view, seed });
          expect(session.play(seat, move)).toBeNull();
        }
      }
      expect([...shown].sort()).toEqual([0, 1, 3]);
    },
  );

  test('whoever has finished can put the device down, for all to watch a bot', () => {
    const { session } = openGame([['lima'], [], []], HIDDEN, { seats: [{}, BOT, {}] });
    session.pause();
    session.uncover();
    expect(session.display.mayHide).toBe(false);
    session.play(0, END);
    expect(session.display).toMatchObject({ seat: 0, next: null, mayHide: true });

    session.handOn();
    expect(session.display).toMatchObject({ seat: null, coveredFor: null, mayHide: false });
  });

  test('one person among bots is never covered', () => {
    const { session } = openGame([['lima'], ['tokyo']], HIDDEN, { seats: [{}, BOT] });
    expect(session.display).toMatchObject({ seat: 0, coveredFor: null });
  });
});

test.each([
  ['open hands', OPEN, {}],
  ['one person at every seat', HIDDEN, { solo: true }],
])('with %s, nobody is covered or asked for consent', (_, rules, game) => {
  const { session } = openGame([['lima'], ['tokyo']], rules, game);
  session.play(0, { ...DRIVE, pawn: 1 }, { name: 'drive', to: 'montreal', pawn: 1 });
  expect(session.display.view.players[1].city).toBe('montreal');
  session.play(0, END);
  expect(session.display).toMatchObject({ seat: 1, coveredFor: null, next: null });
});

describe('bots', () => {
  test.each(GAMES.map(({ rules }) => rules.name))('play %s to its end', async (game) => {
    const id = saveNewGame({ game, seats: [BOT, BOT], seed: 3 });
    const { session, until } = openTab(id);
    await until(({ view, botTrouble }) => view.result || botTrouble);

    expect(session.display.botTrouble).toBeNull();
    expect(saveOf(id).outcome).toEqual(session.display.view.result);
    expect(replay(parseRecord(session.match.record())).match.G.result).toEqual(saveOf(id).outcome);
  });

  test('get the same seed for the same moves, whatever was said or undone', async () => {
    async function seedAfter(...moves) {
      const think = jest.fn(() => new Promise(() => {}));
      const { session } = openGame([[], []], { consent: 'assume' }, { seats: [{}, BOT] }, think);
      expect(session.play(0, ...moves, END)).toBeNull();
      while (think.mock.calls.length === 0) await aMoment();
      return think.mock.calls[0][0].seed;
    }
    const ping = { name: 'say', remark: { kind: 'ping', at: { type: 'city', city: 'lima' } } };
    expect(await seedAfter(ping, DRIVE, { name: 'undo' }, ping)).toBe(await seedAfter());
  });

  test.each([
    ['think less on a slow device', undefined, { timeLimit: DEVICE_TIME_LIMIT }],
    ['think alike on any device in a daily challenge', '2027-03-09', { budget: DAILY_BUDGET }],
  ])('%s', async (_, daily, limit) => {
    const think = jest.fn(() => new Promise(() => {}));
    const game = { seats: [{}, BOT], daily };
    const { session } = openGame([[], []], { consent: 'assume' }, game, think);
    session.play(0, END);
    while (think.mock.calls.length === 0) await aMoment();
    const [{ timeLimit, budget }] = think.mock.calls[0];
    expect({ timeLimit, budget }).toEqual(limit);
  });

  test('answer a request that was made before a reload', async () => {
    const { id, session, close } = openGame([[], []], {}, { seats: [{}, BOT] });
    const wish = { type: 'go', city: 'lima' };
    session.play(0, { name: 'say', remark: { kind: 'ask', to: 1, wish } });
    close();
    const isAnswered = ({ view }) =>
      view.talk.remarks.some(({ remark }) => remark.kind === 'answer');
    expect(isAnswered(session.display)).toBe(false);
    await openTab(id).until(isAnswered);
  });

  test('see only their own view, know who listens, and keep a promise on show', async () => {
    const think = jest.fn(answer);
    const game = { seats: [{}, BOT] };
    const { session, until } = openGame([['lima'], ['tokyo']], HIDDEN, game, think, answer);
    const wish = { type: 'keep', color: 'red' };
    session.play(0, { name: 'say', remark: { kind: 'ask', to: 1, wish, firm: true } }, END);
    await until(({ view }) => view.turn === 3);

    expect(session.display.view.talk.wishes).toMatchObject([{ to: 1, status: 'promised' }]);
    for (const [{ view, seat, people }] of think.mock.calls) {
      expect([seat, people]).toEqual([1, [0]]);
      expect(view.secret).toBeUndefined();
      expect(view.players[0]).toMatchObject({ hand: [], unseen: 3 });
    }
  });

  test('that cannot be loaded keep their turn, and play it once they can', async () => {
    jest.useFakeTimers();
    jest.spyOn(console, 'error').mockImplementation(() => {});
    const think = jest.fn().mockRejectedValue(new BotUnavailable());
    const { id, session } = openGame([[], []], { consent: 'assume' }, { seats: [BOT, {}] }, think);
    await jest.advanceTimersByTimeAsync(5000);
    expect([movesOf(id), session.display.botTrouble]).toEqual([[], 'botsUnavailable']);
    expect(think.mock.calls.length).toBeLessThan(10);

    think.mockResolvedValue([DRIVE, END]);
    await jest.advanceTimersByTimeAsync(5000);
    expect([movesOf(id), session.display.botTrouble]).toEqual([['0 drive', '0 endActions'], null]);
  });

  test('pause between moves', async () => {
    jest.useFakeTimers();
    const think = async () => [DRIVE, END];
    const { id, session } = openGame([[], []], { consent: 'assume' }, { seats: [BOT, {}] }, think);
    session.setPace(1);
    await jest.advanceTimersByTimeAsync(700);
    const early = movesOf(id);
    await jest.advanceTimersByTimeAsync(200);
    jest.useRealTimers();
    expect([early, movesOf(id)]).toEqual([['0 drive'], ['0 drive', '0 endActions']]);
  });

  test('wait while someone has the device out of turn', async () => {
    const { id, session, until } = openGame(
      [[], [], []],
      {},
      { seats: [BOT, {}, {}] },
      async () => [END],
    );
    session.handTo(2);
    await aMoment();
    expect(movesOf(id)).toEqual([]);
    session.handOn();
    await until(({ view }) => view.turn === 2);
    expect(session.display.seat).toBe(1);
  });

  test('play on after one fails, and the people are told', async () => {
    const errors = jest.spyOn(console, 'error').mockImplementation(() => {});
    const think = () => Promise.reject(new Error('No worker.'));
    const { session, until } = openGame([[], []], {}, { seats: [BOT, {}] }, think);
    await until(({ view }) => view.turn === 2);
    errors.mockRestore();
    expect(session.display.botTrouble).toBe('botFailed');
    session.dismissBotTrouble();
    expect(session.display.botTrouble).toBeNull();
  });
});

describe('the save', () => {
  test('resumes exactly, undo included, and a refused move is not in it', () => {
    const { id, session, close } = openGame([['lima'], []], OPEN);
    expect(session.play(0, DRIVE, { name: 'drive', to: 'tokyo' }, END).code).toBe('notLinked');
    close();

    const again = openTab(id).session;
    expect(again.display).toEqual(session.display);
    expect(again.play(0, { name: 'undo' })).toBeNull();
    expect(movesOf(id)).toEqual(['0 drive', '0 undo']);
  });

  test('gives the same roll however often the game is opened', () => {
    const id = saveNewGame({ game: 'the-cure', seats: [{}, {}], setupData: { randomRoles: true } });
    const before = readSaveText(id);
    const rolls = [1, 2].map(() => {
      storage.setItem(`cordon.local.${id}`, before);
      const { session, close } = openTab(id);
      const { seat, view } = session.display;
      const roll = session.match.descriptor.rules
        .legalMoves(view, seat)
        .find(({ name }) => name === 'roll');
      expect(session.play(seat, roll)).toBeNull();
      expect(session.play(seat, { name: 'undo' })).toEqual({ code: 'nothingToUndo' });
      close();
      return session.display.view;
    });
    expect(rolls[0]).toEqual(rolls[1]);
  });

  test('says when storage is full, and catches up once there is room', () => {
    const { id, session } = openGame([[], []], OPEN);
    const stored = () => JSON.parse(storage.getItem(`cordon.local.${id}`)).moves.length;
    storage.setFull(true);
    session.play(0, DRIVE, END);
    expect([session.display.trouble, stored()]).toEqual(['unstored', 0]);

    storage.setFull(false);
    session.retry();
    expect([session.display.trouble, stored()]).toEqual([null, 2]);
  });

  test('lets a game begin though storage is full', () => {
    storage.setFull(true);
    const { session } = openGame([[], []], OPEN);
    expect(session.play(0, DRIVE)).toBeNull();
    expect(session.display.trouble).toBe('unstored');
  });

  test('goes to the tab that opened it last', async () => {
    const first = openGame([[], []], OPEN);
    const second = openTab(first.id);
    await first.until(({ trouble }) => trouble === 'overtaken');
    expect(first.session.play(0, END)).toEqual({ code: 'overtaken' });
    expect(second.session.play(0, DRIVE)).toBeNull();
    expect(movesOf(first.id)).toEqual(['0 drive']);
  });

  test('is not overwritten by a tab that has yet to hear of the other', () => {
    const first = openGame([[], []], OPEN);
    openTab(first.id).session.play(0, DRIVE);
    expect(first.session.play(0, END)).toEqual({ code: 'overtaken' });
    first.session.retry();
    expect(restore(readSaveText(first.id)).match.G.players[0].city).toBe('chicago');
  });
});

test('past the limit on moves, a game refuses talk and plays on', () => {
  const { id, session } = openGame([['lima'], ['tokyo']], OPEN);
  jest.spyOn(session.match, 'stateID', 'get').mockReturnValueOnce(MOVE_LIMIT);
  const say = { name: 'say', remark: { kind: 'ask', to: 1, wish: null } };
  expect(session.play(0, say)).toMatchObject({ code: 'tooLarge' });
  jest.spyOn(session.match, 'stateID', 'get').mockReturnValueOnce(MOVE_LIMIT);
  expect(session.play(0, DRIVE)).toBeNull();
  expect(movesOf(id)).toEqual(['0 drive']);
});
