import { fetchStandings } from './lobby';
import { forgetSeat, rememberedSeats, rememberSeat } from './memory';
import { fetchMyGames } from './seats';
import { storeInBrowser } from './stats/testing/browser';

jest.mock('./lobby', () => ({ fetchStandings: jest.fn() }));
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
  expect(rememberedSeats()).toMatchObject([{ matchID: 'kept', playerID: '1' }]);
});
