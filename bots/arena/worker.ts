// The entry point of the arena's threads. The browser plays games too, but has no files to load.
import type { MessagePort } from 'node:worker_threads';
import { wrap, type Endpoint, type ProxyMarked } from 'comlink';
import { PolicyBot, type AsyncPolicy } from '../runner';
import { Agent } from './agents/agent';
import type { AgentProcess } from './agents/agent-process';
import { isAgent } from './agents/protocol';
import { createBot, BUILT_IN_BOTS } from './create-bot';
import { loadOwnBot } from './own-bot';
import playGame, { type GameSpec, type Seating } from './play-game';

export interface Task extends GameSpec {
  number: number;
  /** Leads to the processes of the outside agents, if there are any. */
  port?: MessagePort;
}

function seatingFor({ number, port }: Task): Seating {
  const processes =
    port && wrap<Record<number, AgentProcess & ProxyMarked>>(port as unknown as Endpoint);
  const agents: Agent[] = [];
  return {
    async createBot(game, name, { seat, ...options }) {
      const { rules } = game;
      const botOf = (policy: AsyncPolicy) => new PolicyBot({ rules, policy, ...options });
      if (BUILT_IN_BOTS.includes(name)) return createBot(game, name, options);
      if (!isAgent(name)) return botOf(await loadOwnBot(name, rules));
      agents[seat] = new Agent({ game, number, seat, name, process: processes![seat] });
      return botOf((view, _, thinking) => agents[seat].decide(view, thinking));
    },
    onEnd: (match) => Promise.all(agents.map((agent, seat) => agent.end(match.view(seat)))),
  };
}

const flush = (stream: NodeJS.WriteStream) =>
  stream.writableLength > 0 && new Promise((resolve) => stream.write('', resolve));

export default (task: Task) =>
  // A thread's output is queued, so what a bot has printed would be lost when the pool ends.
  playGame(task, seatingFor(task)).finally(() =>
    Promise.all([process.stdout, process.stderr].map(flush)),
  );
