import { readJournal, type GameDescriptor, type Outcome, type Seat } from '../games/core';
import { englishTranslator } from '../games/core/english';
import type { Replay } from './replay';

export interface Report {
  position: object;
  step: string;
  waitingFor: Seat[];
  result: Outcome | null;
  refused: { index: number; reason: string } | null;
}

/** Where a replay ended, in the form that `replay --json` prints. */
export function reportOn(game: GameDescriptor, { match, refused }: Replay): Report {
  const { G } = match;
  return {
    position: game.record.write(G).position,
    step: G.step,
    waitingFor: match.waitingFor,
    result: G.result,
    refused: refused && {
      index: refused.index,
      reason: game.words(englishTranslator(game), G).refusal(refused.refusal),
    },
  };
}

/** The same for a person: what happened, where it left things, and what comes next. */
export function narrate(game: GameDescriptor, { match, refused }: Replay): string[] {
  const { G } = match;
  const translator = englishTranslator(game);
  const words = game.words(translator, G);
  const story = readJournal(match.log).flatMap(({ facts }) =>
    facts.flatMap((fact) => words.fact(fact) ?? []),
  );
  const ending = G.result
    ? `${G.result.won ? 'Won' : 'Lost'}. ${words.outcome(G.result)}`
    : `Step ${G.step}, waiting for ${match.waitingFor.map(translator.nameOf).join(' and ')}.`;
  return [
    ...story,
    ...(refused ? [`moves[${refused.index}] was refused. ${words.refusal(refused.refusal)}`] : []),
    '',
    ...game.summarize(translator, G),
    ending,
  ];
}
