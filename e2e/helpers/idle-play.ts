import type { Page } from '@playwright/test';
import { io } from 'socket.io-client';

/** The least that a Pandemic seat can do when the game waits for it. */
function idleMove({ step, players }, seat: number): [string, object] {
  if (step === 'actions') return ['endActions', {}];
  if (step === 'consent') return ['accept', {}];
  return step === 'discard' ? ['discard', { card: players[seat].hand[0] }] : ['pass', {}];
}

/**
 * Loses a game of Pandemic for the seat that `page` holds, by doing nothing. It goes round the
 * board, straight to the socket, so that tests of the lobby do not depend on the board's controls.
 */
export async function idleToTheEnd(page: Page): Promise<void> {
  const [{ matchID, playerID, credentials }] = await page.evaluate(() =>
    JSON.parse(localStorage['cordon.v1.seats']),
  );
  const seat = Number(playerID);
  const socket = io(new URL('/pandemic', page.url()).href, { forceNew: true });
  await new Promise<void>((resolve) => {
    function onState({ G, _stateID }) {
      if (G.result) return resolve();
      if (!G.waitingFor.includes(seat)) return;
      const [type, args] = idleMove(G, seat);
      const action = { type: 'MAKE_MOVE', payload: { type, args: [args], playerID, credentials } };
      socket.emit('update', action, _stateID, matchID, playerID);
    }
    socket.on('sync', (_, { state }) => onState(state));
    socket.on('update', (_, state) => onState(state));
    socket.emit('sync', matchID, playerID, credentials);
  });
  socket.close();
}
