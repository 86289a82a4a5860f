import { fetchStandings } from './api';
import { forgetSeat, storedSeats, rememberSeat } from './stored-seats';
import { fetchMyGames, findKeptSeat } from './seat-sync';
import { storeInBrowser } from './testing/storage';

jest.mock('./api', () => ({ fetchStandings: jest.fn() }));
jest.mock('./stats/counting', () => ({ countStanding() {} }));

test('a late answer follows a seat that moved, but brings back none that was forgotten', async () => {
  storeInBrowser({});
  for (const matchID of ['kept', 'gone'])
    rememberSeat({ matchID, playerID: '0', credentials: 'c' });
  fetchStandings.mockImplementation(async (claims) => {
    forgetSeat('gone');
    return claims.map(({ matchID }) => ({ matchID, playerID: '1', table: {} }));
  });
  expect(await fetchMyGames()).toMatchObject([{ matchID: 'kept' }]);
  expect(storedSeats.read()).toMatchObject([{ matchID: 'kept', playerID: '1' }]);
});

test('two people who share the browser each get their own standing in a finished game', async () => {
  fetchStandings.mockImplementation(async (claims) =>
    claims.map(({ matchID, playerID }) => ({ matchID, playerID, table: { finished: true } })),
  );
  for (const playerID of ['0', '1']) {
    storeInBrowser({});
    rememberSeat({ matchID: 'shared', playerID, credentials: `of ${playerID}` });
    expect(await fetchMyGames()).toMatchObject([{ playerID }]);
  }
});

describe('a seat that a rematch keeps', () => {
  const invited = { matchID: 'next', credentials: 'c', left: true, isInvited: true };
  let nextMatchID, isKept;
  beforeEach(() => {
    storeInBrowser({});
    [nextMatchID, isKept] = [null, true];
    fetchStandings.mockImplementation(async (claims) =>
      claims.map(({ matchID, credentials }) => {
        if (matchID !== 'next') {
          return { matchID, playerID: '1', table: { finished: true, nextMatchID } };
        }
        const kept = isKept && credentials === 'c' && { mayReturn: true, isInvited: true };
        return { matchID, playerID: null, mayReturn: false, table: {}, ...kept };
      }),
    );
  });

  test('is in My games from when the rematch is made until the seat is freed', async () => {
    rememberSeat({ matchID: 'last', playerID: '1', credentials: 'c' });
    expect(await fetchMyGames()).toMatchObject([{ matchID: 'last' }]);
    nextMatchID = 'next';
    expect(await fetchMyGames()).toMatchObject([{ isInvited: true }, { matchID: 'last' }]);
    expect(storedSeats.read()[0]).toMatchObject(invited);
    isKept = false;
    expect(await fetchMyGames()).toMatchObject([{ matchID: 'last' }]);
  });

  test('is found from its own link, among the credentials of other games', async () => {
    for (const credentials of ['a', 'c', 'z']) {
      rememberSeat({ matchID: credentials, playerID: '1', credentials });
    }
    await findKeptSeat('next');
    expect(storedSeats.read()).toMatchObject([invited, {}, {}, {}]);
  });
});
