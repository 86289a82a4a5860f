// The best plans for the whole team, each with its reasons.
import type { RemarkOf } from '../../src/games/core/talk';
import { theCure } from '../../src/games/the-cure';
import type { TheCure } from '../../src/games/the-cure/rules';
import { follow } from '../analysis/follow';
import { chanceOf, choosing, forReasons } from '../analysis/rated';
import type { Candidate } from '../analysis/types';
import { searchFor, type RatedPlan } from '../team/ranker';
import type { Planning } from '../team/turn';
import { decisionOf, learnable } from './model';
import type { Position } from './model/position';
import { movesOf } from './policy/moves';
import { explain } from './talk/explain';
import { bestFavor } from './talk/favors';
import { explainAnswer, singleMoves } from './talk/single-moves';
import { chanceAfter } from './talk/trials';

type CurePlanning = Planning<TheCure, Position>;

const saidBy = ({ view }: CurePlanning, remarks: RemarkOf<'explain', TheCure>[]) =>
  remarks.map((remark) => ({ seat: view.current, remark }));

function turnCandidates(planning: CurePlanning, ranked: RatedPlan<Position>[]) {
  const { ranker, view, thinking } = planning;
  const explaining = { ...planning, thinking: forReasons(thinking) };
  const decided = { planning: explaining, decision: decisionOf(view), drops: [], swayedBy: [] };
  return ranked.map((plan, rank): Candidate<TheCure> => ({
    moves: movesOf(view, plan.after),
    chance: chanceOf(ranker, plan, thinking),
    reasons(isBest) {
      const remarks = explain({ ...decided, choices: choosing(ranked, rank) })
        .sort((a, b) => a.after - b.after)
        .map(({ remark }) => remark)
        .filter(({ reason: { type } }) => type !== 'firstLook' && (isBest || type !== 'best'));
      return saidBy(planning, remarks);
    },
  }));
}

/** The plan that opens with a teammate's move, if that is clearly better than `best`. */
function withFavor(planning: CurePlanning, best: RatedPlan<Position>): Candidate<TheCure>[] {
  const { view } = planning;
  const found = bestFavor(planning, decisionOf(view), best.after);
  if (!found) return [];
  const { favor, after, gain } = found;
  const [, helped] = follow(theCure, view, favor.to, [favor.move]).views;
  const plan = { ...best, after, chance: Math.min(1, best.chance! + gain) };
  const [candidate] = turnCandidates({ ...planning, view: { ...view, ...helped } }, [plan]);
  return [{ ...candidate, moves: [favor.move, ...candidate.moves] }];
}

/** Before the roll, and in answer to one. These are weighed by trials, whose number `effort` sets. */
function moveCandidates(planning: CurePlanning): Candidate<TheCure>[] {
  const { adviser, view, thinking } = planning;
  const effort = searchFor(thinking, learnable.budget).budget / learnable.budget;
  return singleMoves(view).map((move) => ({
    moves: [move],
    chance: chanceAfter(adviser, view, [move], { ...thinking, effort }),
    reasons: () => saidBy(planning, [explainAnswer(view, move) ?? []].flat()),
  }));
}

export function candidatesFor(planning: CurePlanning): Candidate<TheCure>[] {
  const { ranker, view, thinking } = planning;
  if (view.step !== 'actions') return moveCandidates(planning);
  const ranked = ranker.planTurn(decisionOf(view), thinking);
  return [...withFavor(planning, ranked[0]), ...turnCandidates(planning, ranked)];
}
