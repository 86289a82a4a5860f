import type { Remote } from 'comlink';
import type { AnyMove, GameDescriptor, PlayView, Seat } from '../../../src/games/core';
import { printable } from '../../../src/games/core/printable';
import { parse } from '../../../src/games/core/schema';
import { parseArguments } from '../../../src/games/core/validate';
import { loadPolicy } from '../../index';
import type { Thinking } from '../../types';
import { excerpt, OUTPUT_RULE, type AgentProcess } from './agent-process';
import { agentLineSchema, type AgentLine } from './protocol';
import { World } from './world';

export interface AgentSeat {
  game: GameDescriptor;
  /** Of the game. */
  number: number;
  seat: Seat;
  /** As `--bot` has it. */
  name: string;
  process: Remote<AgentProcess>;
}

/** An outside agent in one seat of one game. */
export class Agent {
  constructor(private readonly at: AgentSeat) {}

  async decide(view: PlayView, thinking: Thinking): Promise<AnyMove[]> {
    const { game, seat } = this.at;
    const { rules } = game;
    const legalMoves = rules.legalMoves(view, seat);
    let line = await this.ask({ type: 'decide', ...this.place, ...thinking, view, legalMoves });
    let world: World | undefined;
    while (line.type !== 'play') {
      const { seed = thinking.seed, budget = thinking.budget } = line;
      if (line.type === 'consult') {
        const expert = await loadPolicy(rules.name, 'expert');
        line = await this.ask({ type: 'advice', moves: expert(view, seat, { seed, budget }) });
      } else {
        if (!world || line.seed !== undefined) world = new World(game, view, seat, seed);
        const refused = world.play(this.readMoves(line.moves ?? []));
        if (line.playout && !refused) await world.playOut(line.playout, budget);
        line = await this.ask({ type: 'simulation', ...world.describe(), refused });
      }
    }
    return this.readMoves(line.moves);
  }

  end(view: PlayView): Promise<void> {
    const line = JSON.stringify({ type: 'end', ...this.place, result: view.result, view });
    return this.at.process.endGame(line).catch(({ message }) => this.fail(message));
  }

  private get place() {
    const { game, number, seat } = this.at;
    return { game: game.rules.name, number, seat };
  }

  private async ask(question: { type: string; [field: string]: unknown }): Promise<AgentLine> {
    const text = await this.at.process
      .ask(JSON.stringify(question), question.type === 'decide')
      .catch(({ message }) => this.fail(message));
    let json: unknown;
    try {
      json = JSON.parse(text);
    } catch {
      this.fail(`wrote the line ${excerpt(text)}, which is not JSON. ${OUTPUT_RULE}`);
    }
    const line = parse(agentLineSchema, json);
    if (line.error !== undefined) this.fail(`wrote the bad line ${excerpt(text)}: ${line.error}`);
    return line.value;
  }

  /** Leaves out all that is no argument, however large or deep. */
  private readMoves(moves: AnyMove[]): AnyMove[] {
    const { rules } = this.at.game;
    return moves.map(({ name, ...given }) => {
      if (!Object.hasOwn(rules.moves, name)) {
        this.fail(`tried ${excerpt(name)}, which is illegal: ${rules.name} has no such move.`);
      }
      const args = parseArguments(rules, name, given);
      if (args.error !== undefined) this.fail(`tried an illegal ${name}. ${args.error}`);
      return { name, ...args.value };
    });
  }

  private fail(cause: string): never {
    throw new Error(`${this.at.name} in seat ${this.at.seat} ${printable(cause)}`);
  }
}
