import { findGroupLink, findTableLink } from './pasted-link';

const matchID = '0123456789abcdef';

test.each([
  [`https://cordon.example/t/${matchID}`, ''],
  [` 192.0.2.7:8000/t/${matchID}/ `, ''],
  [`Come and play (https://cordon.example/t/${matchID}).`, ''],
  [`https://cordon.example/screen/${matchID}?from=chat`, ''],
  [`<https://cordon.example/t/${matchID}?from=chat#seat=a-B_9>`, '#seat=a-B_9'],
])('%s leads to its table', (text, fragment) => {
  expect(findTableLink(text)).toEqual({ matchID, fragment });
});

test.each(['K7QM-2XWD', `/t/${matchID.slice(1)}`, `/t/${matchID}0`])('%s is no link', (text) => {
  expect(findTableLink(text)).toBeNull();
});

test('a group’s link is found in a message, with its invitation', () => {
  const path = `/g/${matchID}#join=a-B_9`;
  expect(findGroupLink(`Join us (https://cordon.example${path}).`)).toBe(path);
});
