import { setTimeout } from 'node:timers/promises';
import { GAMES } from '../../games';
import { ORDERS, ORDERS_KEY } from '../../games/core';
import { peopleOf } from '../../server/matches/match-data';
import type { MatchStore } from '../../server/storage/match-store';
import { joinMatch, post } from '../requests';
import type { Picker } from '../seeded-pick';
import type { Observations } from './audit';
import { Person } from './person';

const POLL = 50;
const JOINERS = ['Ada', 'Bo', 'Cy', 'Di'];

interface Dependencies {
  urls: string[];
  store: MatchStore;
  pick: Picker;
  slow: boolean;
  /** Of every match so far, by its id. */
  observationsByMatch: Map<string, Observations>;
}

/** Plays one match after another, each with two people and a bot. */
export class MatchSeries {
  matchID = '';
  people: Person[] = [];
  /** Whether the series has played its last match. */
  done = false;
  isSittingDown = false;
  private last = false;
  private abandoned = false;

  constructor(private readonly parts: Dependencies) {}

  /** Changes whenever everyone at the table has seen another move. */
  get progress(): string {
    return `${this.matchID} at ${Math.min(...this.people.map(({ stateID }) => stateID))}`;
  }

  async play(): Promise<void> {
    while (!this.last) {
      this.isSittingDown = true;
      await this.sitDown();
      this.isSittingDown = false;
      while (!this.abandoned && !this.people.every(({ finished }) => finished)) {
        await setTimeout(POLL);
      }
      for (const person of this.people) person.leave();
    }
    this.done = true;
  }

  finish(): void {
    this.last = true;
  }

  abandon(): void {
    this.last = this.abandoned = true;
  }

  private async sitDown(): Promise<void> {
    const { urls, store, pick, slow, observationsByMatch } = this.parts;
    const { rules } = pick(GAMES);
    const roles = rules.rolesFor(rules.options.parse({})).slice(0, 3);
    const request = {
      numPlayers: 3,
      setupData: { roles, bots: [pick([0, 1, 2])], botLevel: 'quick', slow },
    };
    const created = await this.retry(() =>
      post<{ matchID: string }>(`${pick(urls)}/games/${rules.name}/create`, request),
    );
    if (!created) return;
    const { matchID } = created;
    const observations: Observations = { seats: [], intents: [], seen: new Set(), deadlines: [] };
    observationsByMatch.set(matchID, observations);

    const seated = await this.retry(async () => {
      const joins = JOINERS.map(async (name, index) => {
        const matchUrl = `${urls[index % urls.length]}/games/${rules.name}/${matchID}`;
        observations.seats.push(await joinMatch(matchUrl, name));
      });
      await Promise.allSettled(joins);
      const data = await store.metadata(matchID);
      if (!data?.started) throw new Error('A seat is still free.');
      return peopleOf(data);
    });
    // Nobody knows the credentials of a join whose answer was lost, so that table cannot be played.
    if (seated && seated.length > observations.seats.length) return this.sitDown();
    for (const proof of slow ? observations.seats : []) {
      const change = { ...proof, settings: { [ORDERS_KEY]: pick(ORDERS) } };
      await this.retry(() => post(`${pick(urls)}/api/tables/${matchID}/settings`, change));
    }
    const match = { rules, matchID, urls, observations, pick, slow };
    this.matchID = matchID;
    this.people = seated ? observations.seats.map((proof) => new Person(match, proof)) : [];
  }

  private async retry<T>(attempt: () => Promise<T>): Promise<T | undefined> {
    while (!this.abandoned) {
      const result = await attempt().catch(() => setTimeout(4 * POLL, undefined));
      if (result) return result;
    }
    return undefined;
  }
}
