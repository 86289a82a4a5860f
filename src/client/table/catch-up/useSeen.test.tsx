import '../../testing/page';
import { act } from 'react';
import { createRoot } from 'react-dom/client';
import { useSeen } from './useSeen';

jest.mock('../../api', () => ({ reportSeen: async () => {} }));

/** Opens a table in this tab, follows it up to `reached`, and returns what it had seen before. */
async function visit(credentials, seen, reached?) {
  const root = createRoot(
    Object.assign(new EventTarget(), { nodeType: 1, tagName: 'div', ownerDocument: document }),
  );
  let link;
  function Table() {
    link = useSeen({ matchID: 'm' }, credentials && { credentials }, credentials && { seen });
    return null;
  }
  await act(async () => root.render(<Table />));
  const { move } = link;
  await act(async () => link.note({ move: reached }));
  await act(async () => root.unmount());
  return move;
}

test('what a tab showed to a spectator or another player is still news to a seat', async () => {
  await visit(null, undefined, 30);
  await visit('Ana', { move: 5 }, 40);
  expect(await visit('Ben', { move: 10 })).toBe(10);
  expect(await visit('Ana', { move: 5 })).toBe(40);
  expect(await visit('The spectator, in a free seat', undefined)).toBe(30);
});
