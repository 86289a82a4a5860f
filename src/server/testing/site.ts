import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { LobbyClient } from 'boardgame.io/client';
import { io } from 'socket.io-client';
import { safeRemark } from '../../../bots/runner/safe-remark';
import { dueFrom } from '../../../bots/team/due';
import { findGame } from '../../games';
import { toAction, waitingFor } from '../../games/core';
import { startServer } from '..';
import { createLog } from '../monitoring/log';

const cleanups = [];
export const onCleanup = (cleanup) => cleanups.push(cleanup);
// One idle game in a hundred is lost within two turns, so a test gets the same deals on every run.
beforeEach(() => {
  let deals = 0;
  jest.spyOn(crypto, 'getRandomValues').mockImplementation((words) => words.fill(++deals));
});
afterEach(async () => {
  for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
  jest.restoreAllMocks();
});

export function tempDir() {
  const dir = mkdtempSync(join(tmpdir(), 'cordon-'));
  onCleanup(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

/** Waits for `probe` to give something, and returns that. */
export async function until(probe) {
  for (const deadline = Date.now() + 45_000; Date.now() < deadline; await setTimeout(5)) {
    const found = await probe();
    if (found) return found;
  }
  throw new Error(`Never came true: ${probe}`);
}

/** Does as little as the rules allow, which loses soon. */
export function idleMove(game, view, seat) {
  const moves = findGame(game).rules.legalMoves(view, seat);
  const idle = ['pass', 'accept', 'endActions', 'discard'];
  return idle.map((name) => moves.find((move) => move.name === name)).find(Boolean) ?? moves[0];
}

/** Open hands, and nothing to choose. */
export const DEALT = { roles: ['medic', 'scientist'], consent: 'ask' };

/** A bare socket that keeps all that it hears. */
async function connect(url, game, options = {}) {
  const socket = io(`${url}/${game}`, {
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
    ...options,
  });
  onCleanup(() => socket.close());
  const heard = [];
  socket.onAny((...message) => heard.push(message));
  await new Promise((resolve, reject) => socket.on('connect', resolve).on('connect_error', reject));
  return {
    socket,
    heard,
    ask: (...message) => socket.emitWithAck(...message),
    /** Once this answers, everything sent to the socket before it has arrived. */
    flush: () => socket.emitWithAck('flush'),
    all: (event) => heard.filter(([name]) => name === event).map((message) => message[2]),
    get state() {
      const [event, , payload] = heard.findLast(([name]) => ['sync', 'update'].includes(name));
      return event === 'sync' ? payload.state : payload;
    },
  };
}

/** A visitor's ways to use the server at `url`. */
export function visit(url) {
  const lobby = new LobbyClient({ server: url });

  async function request(path, body, headers = {}) {
    const post = body !== undefined && {
      method: 'POST',
      body: typeof body === 'string' ? body : JSON.stringify(body),
    };
    const response = await fetch(url + path, {
      headers: { 'content-type': 'application/json', ...headers },
      ...post,
    });
    return { status: response.status, headers: response.headers, body: await response.json() };
  }

  async function open({ game = 'pandemic', numPlayers = 2, setupData = DEALT, unlisted } = {}) {
    const { matchID } = await lobby.createMatch(game, { numPlayers, setupData, unlisted });
    return table({ game, matchID });
  }

  /** A table that may have been opened at another server. */
  function table({ game = 'pandemic', matchID }) {
    async function join(playerID, playerName = `Player ${playerID ?? ''}`) {
      const seat = await lobby.joinMatch(game, matchID, { playerID, playerName });
      return { playerID: seat.playerID, credentials: seat.playerCredentials };
    }

    async function watch(proof = { playerID: null }) {
      const client = await connect(url, game);
      const { playerID, credentials } = proof;
      expect(await client.ask('sync', matchID, playerID, credentials)).toEqual({ ok: true });
      const action = (move) => {
        const { type, payload } = toAction(Number(playerID), move);
        return { type, payload: { ...payload, credentials } };
      };
      const move = (move, stateID = client.state._stateID) =>
        client.ask('update', action(move), stateID, matchID, playerID);
      return Object.assign(client, { proof, seat: Number(playerID), action, move });
    }

    const sit = async (playerID) => watch(await join(playerID));
    const info = async () => (await request(`/api/tables/${matchID}`)).body;
    const post = (route, body) => request(`/api/tables/${matchID}/${route}`, body);
    return { game, matchID, join, watch, sit, info, post };
  }

  /** A started match of two people, and which of them is to move. */
  async function pair(options) {
    const table = await open(options);
    const players = [await table.sit('0'), await table.sit('1')];
    const { current } = players[0].state.G;
    return { ...table, players, mover: players[current], other: players[1 - current] };
  }

  return { url, lobby, request, open, table, pair, connect: (...args) => connect(url, ...args) };
}

/** Makes idle moves for `players` until `done`, or the end. Bots see to the other seats. */
export function playOn(game, players, done = () => false) {
  const { rules } = findGame(game);
  return until(async () => {
    for (const player of players) {
      const { G } = player.state;
      if (G.result || done(G)) return G;
      if (waitingFor(rules, G).includes(player.seat)) {
        await player.move(idleMove(game, G, player.seat));
      }
    }
    return null;
  });
}

const shrug = async ({ view, seat, people }) => [safeRemark(dueFrom(view, seat, people))];

/** A real server on loopback, with its own data. Its bots idle unless `think` or `talk` is given. */
export async function startSite({ think, talk = shrug, clientDir = tempDir(), ...overrides } = {}) {
  const errors = [];
  const log = createLog(overrides.logLevel ?? 'error', {
    write: (line) => errors.push(JSON.parse(line)),
  });
  const settings = { port: 0, host: '127.0.0.1', proxies: 0, botPace: 0, ...overrides };
  settings.origins ??= [];
  settings.noticeHosts ??= [];
  settings.dataDir ??= tempDir();
  think ??= async ({ game, view, seat }) => [idleMove(game, view, seat)];
  const ask = (question) => (question.talk ? talk : think)(question);
  // boardgame.io announces each start.
  jest.spyOn(console, 'log').mockImplementation(() => {});
  const server = await startServer(settings, { clientDir, think: ask, log });
  let stopping;
  const stop = () => (stopping ??= server.stop());
  onCleanup(stop);
  const { matches, notices, address, node } = server;
  const site = visit(`http://127.0.0.1:${address.port}`);
  return {
    ...site,
    ...settings,
    port: address.port,
    node,
    matches,
    notices,
    store: matches.store,
    errors,
    stop,
  };
}
