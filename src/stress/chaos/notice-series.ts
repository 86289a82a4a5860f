import { createECDH, randomBytes } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { GAMES } from '../../games';
import type { MatchStore } from '../../server/storage/match-store';
import type { MockService } from '../mock-service';
import { joinMatch, post } from '../requests';
import type { Picker } from '../seeded-pick';
import type { Finding } from './audit';

const TABLE_EVERY = 400;
/** Long enough for many a fault to hit a request that is under way. */
const ANSWER_AFTER = 150;
const THROTTLE_EVERY = 7;
const KEYS = {
  p256dh: createECDH('prime256v1').generateKeys('base64url'),
  auth: randomBytes(16).toString('base64url'),
};

interface Dependencies {
  urls: string[];
  store: MatchStore;
  service: MockService;
  pick: Picker;
}

const pathsOf = (matchID: string) => ({
  player: `/push/${matchID}`,
  chat: `/services/T/B/${matchID}`,
});

/** Begins one slow game after another. Nobody moves, so each owes one push and one chat message. */
export class NoticeSeries {
  private readonly matchIDs: string[] = [];
  /** By path, how many requests the service has accepted. */
  private readonly accepted = new Map<string, number>();
  private last = false;

  constructor(private readonly parts: Dependencies) {
    const { service } = parts;
    service.answer = async (response, { path }) => {
      const isFirst = service.received.filter((request) => request.path === path).length === 1;
      if (isFirst && service.received.length % THROTTLE_EVERY === 0) {
        return response.writeHead(429, { 'Retry-After': '1' }).end();
      }
      this.accepted.set(path, (this.accepted.get(path) ?? 0) + 1);
      await setTimeout(ANSWER_AFTER);
      return response.writeHead(200).end();
    };
  }

  async play(): Promise<void> {
    // A table that a fault keeps from beginning owes nothing.
    while (!this.last) await Promise.allSettled([this.begin(), setTimeout(TABLE_EVERY)]);
  }

  finish(): void {
    this.last = true;
  }

  /** A notice may be missing only if its claim is on record: a fault cut its request off. */
  async audit(patience: number) {
    const { store } = this.parts;
    const outbox = store.db.selectFrom('notices').selectAll().where('kind', '=', 'began');
    const deadline = Date.now() + patience * 1000;
    let rows;
    do rows = await setTimeout(2 * ANSWER_AFTER).then(() => outbox.execute());
    while (Date.now() < deadline && rows.some(({ claim }) => !claim));

    const claimed = rows.filter(({ claim }) => claim);
    const totals = { notices: 0, cutOff: 0 };
    const findings: Finding[] = [];
    for (const matchID of this.matchIDs) {
      if (!(await store.metadata(matchID))?.started) continue;
      for (const [audience, path] of Object.entries(pathsOf(matchID))) {
        const count = this.accepted.get(path) ?? 0;
        const detail = `${matchID}: the ${audience} was told ${count} times`;
        totals.notices++;
        if (count > 1) findings.push({ check: 'resent', detail });
        if (count > 0) continue;
        if (claimed.some((row) => row.match_id === matchID && row.audience === audience)) {
          totals.cutOff++;
        } else findings.push({ check: 'unsent', detail });
      }
    }
    return { ...totals, findings };
  }

  private async begin(): Promise<void> {
    const { urls, service, pick } = this.parts;
    const { rules } = pick(GAMES);
    const site = pick(urls);
    const setupData = { slow: true, roles: rules.rolesFor(rules.options.parse({})).slice(0, 2) };
    const games = `${site}/games/${rules.name}`;
    const { matchID } = await post<{ matchID: string }>(`${games}/create`, {
      numPlayers: 2,
      setupData,
    });
    const proof = await joinMatch(`${games}/${matchID}`, 'Ada');

    let cookie = '';
    async function asPerson(route: string, body: object): Promise<void> {
      const response = await fetch(`${site}/api/${route}`, {
        method: 'POST',
        headers: { 'Content-Type': 'application/json', cookie },
        body: JSON.stringify(body),
        signal: AbortSignal.timeout(5000),
      });
      if (!response.ok) throw new Error(`${route} answered ${response.status}.`);
      cookie = response.headers.get('set-cookie')?.split(';')[0] ?? cookie;
    }
    const paths = pathsOf(matchID);
    await asPerson('me', {});
    await asPerson('me/seats', { seats: [{ matchID, credentials: proof.credentials }] });
    await asPerson('push/subscribe', { endpoint: service.origin + paths.player, keys: KEYS });
    await asPerson(`tables/${matchID}/webhook`, { ...proof, url: service.origin + paths.chat });
    this.matchIDs.push(matchID);
    await joinMatch(`${games}/${matchID}`, 'Bo');
  }
}
