/** The ends of a table's link, a screen's and a seat's private one, wherever the site is hosted. */
const LINK = /\/(?:t|screen)\/([0-9a-f]{16})\b[^\s#]*(#seat=[\w-]+)?/;

/** Finds a link to a table, even in the middle of a message. */
export function findTableLink(text: string): { matchID: string; fragment: string } | null {
  const [, matchID, fragment = ''] = LINK.exec(text) ?? [];
  return matchID ? { matchID, fragment } : null;
}

/** The path of a group's link. An installed app has no address bar to paste one into. */
export const findGroupLink = (text: string) => /\/g\/[0-9a-f]{16}\b(#join=[\w-]+)?/.exec(text)?.[0];
