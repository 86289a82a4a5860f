import type { Bot } from 'boardgame.io/ai';
import {
  say,
  type GameDescriptor,
  type Match,
  type MatchMove,
  type Seat,
} from '../../src/games/core';
import { GAME_BOTS, loadPolicy } from '../index';
import { Audit } from '../partner/audit';
import { Checker } from '../partner/checker';
import { Narrator } from '../partner/narrator';
import { following, ignoring } from '../partner/person-policy';
import type { TalkResult } from '../partner/report';
import { ScriptedPartner } from '../partner/scripted-partner';
import { linesOf } from '../partner/transcript';
import { IllegalMove, PolicyBot, type PlayOptions, type Voice } from '../runner';
import { mixSeeds, Random } from '../search/random';
import { dueFrom } from '../team/due';
import { isBotLevel, type BotLevel, type Policy } from '../types';
import type { GameSpec } from './play-game';

const PARTNER: Seat = 0;
const people = [PARTNER];

const hashOf = (text: string) =>
  [...text].reduce((sum, char) => mixSeeds(sum, char.charCodeAt(0)), 0);

/**
 * Makes the first seat count as a person's, so that the bots beside it talk, and has what they say
 * checked. `bots` are those of a table without people: the ones that cannot talk are kept.
 */
export async function seatPartner(game: GameDescriptor, match: Match, spec: GameSpec, bots: Bot[]) {
  const { rules } = game;
  const { budget, seed } = spec;
  const manifest = GAME_BOTS[rules.name];
  const [ai, parts] = await Promise.all([manifest.loadAi(), manifest.loadPartner()]);
  const talkers = [...bots.keys()].filter(
    (seat) => seat !== PARTNER && isBotLevel(spec.bots[seat]),
  );
  const narrator = new Narrator(game, parts.english, match.G);
  const checker = new Checker(new Audit(rules, parts.checks, narrator, talkers));
  const script =
    spec.partner === 'scripted' &&
    new ScriptedPartner(rules, parts, PARTNER, talkers, new Random(hashOf(seed)));
  const transcript: string[] = [];
  let slowestAnswerMs = 0;
  let before = match.G;
  let lastSeen = -1;

  function policyOf(seat: Seat, level: Policy): Policy {
    if (seat !== PARTNER) return (view, _, thinking) => level(view, seat, { ...thinking, people });
    const own = spec.partner === 'ignoring' ? ignoring(level) : following(level);
    return (view, _, thinking) => {
      const refusal = script && script.refusalIn(view);
      return refusal ? [refusal] : own(view, seat, thinking);
    };
  }

  async function botOf(bot: Bot, seat: Seat): Promise<Bot> {
    if (seat !== PARTNER && !talkers.includes(seat)) return bot;
    const policy = policyOf(seat, await loadPolicy(rules.name, spec.bots[seat] as BotLevel));
    return new PolicyBot({ rules, policy, seed: `${seed}/${seat}`, budget, replans: true });
  }

  const voice: Voice = (view, seat) => {
    const started = performance.now();
    const thinking = { seed: hashOf(`${seed}/${match.state._stateID}`), budget, people };
    const remarks = ai.talk(view, seat, thinking);
    if (dueFrom(view, seat, people)?.kind !== 'review')
      slowestAnswerMs = Math.max(slowestAnswerMs, performance.now() - started);
    return remarks;
  };

  function onMove(seat: Seat, move: MatchMove): void {
    const { facts = [] } = match.state.deltalog![0].metadata ?? {};
    const moment = { seat, move, facts, before, after: match.G };
    before = match.G;
    checker.see(moment);
    if (spec.printsTalk) transcript.push(...linesOf(narrator, moment));
  }

  function letPartnerSpeak(): void {
    if (!script || match.G.result || lastSeen === match.state._stateID) return;
    for (const move of script.remarksOn(match.view(PARTNER)).map(say)) {
      const refusal = match.play(PARTNER, move);
      if (refusal) throw new IllegalMove(PARTNER, move, refusal);
      onMove(PARTNER, move);
    }
    lastSeen = match.state._stateID;
  }

  const options = {
    people,
    // So that bots must ask for its consent.
    standIns: script ? people : [],
    voices: bots.map((_, seat) => (talkers.includes(seat) ? voice : undefined)),
    onMove,
    beforeStep: letPartnerSpeak,
  } satisfies PlayOptions;
  const finish = (): TalkResult => ({ ...checker.finish(), slowestAnswerMs, transcript });
  return { bots: await Promise.all(bots.map(botOf)), options, finish };
}
