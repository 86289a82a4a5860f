// A group's next table: the last one's settings, with a seat for each member.
import type { NextGame } from '../../group-protocol';
import { parseSetup } from '../../games/core';
import { createTable } from '../lobby/create-table';
import { admit } from '../lobby/membership';
import { resized } from '../lobby/rematch';
import { keysForPerson } from '../matches/credentials';
import { HOSTED_GAMES, hostedGame } from '../matches/hosted-games';
import { botsOf, freeSeatsOf, peopleOf, playersOf, type MatchData } from '../matches/match-data';
import type { Matches } from '../matches/matches';
import { refused } from '../refused';
import type { Listed } from '../storage/match-store';
import { keptSeatOf, requireRoomForTable, seatOf } from './group-games';
import type { Member } from './group-store';
import { memberOf, type Groups, type Membership } from './groups';

type Changes = Partial<NextGame>;

export const newestOf = (tables: Listed[]): Listed | undefined =>
  tables.toSorted((a, b) => b.data.createdAt - a.data.createdAt).at(0);

/** An option may add a seat, or take one away. */
function mostSeats(game: string, setupData: object): number {
  const { rules } = hostedGame(game).descriptor;
  const options = { ...setupData, roles: undefined, starter: undefined, bots: undefined };
  let seats = rules.seats.max;
  while (seats > rules.seats.min && parseSetup(rules, seats, options).error) seats--;
  return seats;
}

/** Where the seats are too few, the caller gets one, and then those who played last. */
export function planNext(
  { group, you }: Membership,
  last?: MatchData,
  changes: Changes = {},
): NextGame {
  const game = changes.game ?? last?.gameName ?? HOSTED_GAMES[0].name;
  const settings = changes.setupData ?? (game === last?.gameName ? last.setupData : {}) ?? {};
  const most = mostSeats(game, settings);
  const rank = ({ id }: Member) => (last && seatOf(last, id) !== undefined ? 0 : 1);
  const wanted =
    changes.players ?? group.members.toSorted((a, b) => rank(a) - rank(b)).map(({ id }) => id);
  const players = [...new Set([you.id, ...wanted])];
  if (!changes.players) players.splice(changes.numPlayers ?? most);

  const lastSize = Math.min(most, last ? playersOf(last).length : 0);
  const fewest = hostedGame(game).descriptor.rules.seats.min;
  const numPlayers = changes.numPlayers ?? Math.max(players.length, lastSize, fewest);
  if (players.length > numPlayers) {
    throw refused(
      'badRequest',
      `players: ${players.length} people do not fit ${numPlayers} seats.`,
    );
  }
  const lastBots = last ? botsOf(last).filter(({ credentials }) => !credentials) : [];
  const bots = lastBots
    .map((_, index) => players.length + index)
    .filter((seat) => seat < numPlayers);
  const setupData = changes.setupData
    ? { bots, ...settings }
    : { ...resized(settings, numPlayers), ...(lastBots[0] && { botLevel: lastBots[0].bot }), bots };
  return { game, numPlayers, setupData, players };
}

/** Those who played in `previous` keep their credentials, as in a rematch. */
function open(matches: Matches, { group }: Membership, plan: NextGame, previous?: MatchData) {
  const { game, numPlayers, setupData, players } = plan;
  const [first, ...others] = players.map((id) => {
    const member = memberOf(group, id);
    if (!member) throw refused('badRequest', 'players: one of them is no member of the group.');
    const seat = previous && seatOf(previous, id);
    const credentials =
      seat === undefined ? keysForPerson(id) : previous!.players[seat].credentials;
    return { name: member.name, credentials };
  });
  if (Array.isArray(setupData.bots) && setupData.bots.some((seat) => seat < players.length)) {
    throw refused('badRequest', `bots: the first ${players.length} seats are the members’.`);
  }
  const expected = Object.fromEntries(others.map((person, index) => [index + 1, person]));
  const request = { numPlayers, setupData, unlisted: true };
  return createTable(matches, game, request, { people: [first], expected, groupID: group.id });
}

/** Seats a member in the seat that is kept for them, or in one that is open. Without either, they watch. */
async function takeSeat(matches: Matches, matchID: string, { id, name }: Member): Promise<string> {
  await matches.withLock({ matchID }, async (data) => {
    if (data.started || seatOf(data, id) !== undefined) return;
    const seat =
      keptSeatOf(data, id) ?? freeSeatsOf(data).find((free) => !data.expected?.[free.id])?.id;
    if (seat === undefined) return;
    const credentials = data.expected?.[seat]?.credentials ?? keysForPerson(id);
    await admit(matches, matchID, data, { name, credentials, seat });
    await matches.save(matchID, { ...data, updatedAt: Date.now() });
  });
  return matchID;
}

/**
 * Returns the table's id. A running table that was made later than `after` is news to the caller,
 * and is taken for the next game: so members who ask at once get one table.
 */
export const nextGame = (
  groups: Groups,
  groupID: string,
  personID: string,
  { after, ...changes }: Changes & { after: number },
) =>
  groups.asMember(groupID, personID, async (membership) => {
    const { matches, store } = groups;
    const running = await store.running(groupID);
    if (running[0]?.data.createdAt > after)
      return takeSeat(matches, running[0].matchID, membership.you);
    await requireRoomForTable(matches, groupID);

    const last = newestOf([...running, ...(await store.finished(groupID, 1))]);
    const plan = planNext(membership, last?.data, changes);
    const isRematch =
      last?.data.gameover &&
      Object.keys(changes).length === 0 &&
      peopleOf(last.data).every(({ credentials }) => plan.players.includes(credentials!.personID!));
    if (!isRematch) return open(matches, membership, plan);
    // Whoever asks for a rematch at the last table must come to this same one.
    return matches.change({ matchID: last.matchID }, async (data) => {
      const next = data.nextMatchID && (await matches.find(data.nextMatchID));
      if (next && !next.gameover) return takeSeat(matches, data.nextMatchID!, membership.you);
      return (data.nextMatchID = await open(matches, membership, plan, data));
    });
  });
