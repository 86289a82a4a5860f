// Puts plans into the English that the boards use.
import type { Plan } from '../../bots/analysis/types';
import type { AnyMove, AnyView, GameDescriptor, Seat, Translator } from '../games/core';
import { englishTranslator } from '../games/core/english';
import { sayRemark } from '../games/core/talk/words';
import pandemicTalk from '../games/pandemic/talk/locales/en.json';
import pandemicBoard from '../games/pandemic/ui/locales/en.json';
import * as pandemic from '../games/pandemic/ui/plan-words';
import theCureTalk from '../games/the-cure/talk/locales/en.json';
import theCureBoard from '../games/the-cure/ui/locales/en.json';
import * as theCure from '../games/the-cure/ui/plan-words';
import { changesOfMaker, planLine } from '../ui/team/plan-line';

interface PlanWords {
  english: object;
  describePlan(translator: Translator, view: AnyView, seat: Seat, moves: AnyMove[]): string[];
}

const PLAN_WORDS: Record<string, PlanWords> = {
  pandemic: { ...pandemic, english: { ...pandemicTalk, ...pandemicBoard } },
  'the-cure': { ...theCure, english: { ...theCureTalk, ...theCureBoard } },
};

/** The position, and then the plans that `seat` has in it. */
export function sayPlans(game: GameDescriptor, view: AnyView, seat: Seat, plans: Plan[]): string[] {
  const { english, describePlan } = PLAN_WORDS[game.rules.name];
  const translator = englishTranslator({ ...game, english: { ...game.english, ...english } });
  const { nameOf } = translator;
  const words = game.words(translator, view);

  function sayPlan({ moves, chance, reasons }: Plan, rank: number): string[] {
    const all = moves.map(({ move }) => move);
    const isNamed = changesOfMaker(
      moves.map((made) => made.seat),
      seat,
    );
    const steps = describePlan(translator, view, seat, all).map((step, at) =>
      isNamed[at] ? `${nameOf(moves[at].seat)}: ${step}` : step,
    );
    return [
      `${rank + 1}. ${(100 * chance).toFixed(1)}%  ${planLine(steps)}`,
      ...reasons.map(
        (reason) => `   ${nameOf(reason.seat)}: “${sayRemark(translator, words, reason.remark)}”`,
      ),
    ];
  }

  return [
    ...game.summarize(translator, view),
    '',
    `The best plans for ${nameOf(seat)}, with the team’s chance of winning:`,
    ...plans.flatMap(sayPlan),
  ];
}
