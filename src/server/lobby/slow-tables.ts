// What any seated person may do about a slow table's clocks.
import type { SeatProof } from '../../protocol';
import type { PauseRequest } from '../../slow-protocol';
import { dueAtOf, unnamedDueAt } from '../clocks/waits';
import { authenticate } from '../matches/credentials';
import { isSlow, peopleOf, type MatchData, type Player } from '../matches/match-data';
import type { Matches, MatchRef } from '../matches/matches';
import { refused } from '../refused';

const DAY = 24 * 60 * 60_000;

const atSlowTable = (
  matches: Matches,
  ref: MatchRef,
  proof: SeatProof,
  edit: (data: MatchData, player: Player) => void,
) =>
  matches.change(ref, (data) => {
    const player = authenticate(data, proof);
    if (!isSlow(data) || data.gameover) {
      throw refused('notSlow', 'Only a slow table whose game has not ended can do that.');
    }
    edit(data, player);
    return data;
  });

/** It takes the place of a pause that is running. */
export const pause = (matches: Matches, ref: MatchRef, { days, ...proof }: PauseRequest) =>
  atSlowTable(matches, ref, proof, (data, { name }) => {
    data.pause = { by: name!, until: Date.now() + days * DAY };
  });

export const resume = (matches: Matches, ref: MatchRef, proof: SeatProof) =>
  atSlowTable(matches, ref, proof, (data) => delete data.pause);

/**
 * A stand-in for the holder of an untold event would name them. So once their time has run out, the
 * others may have the server pass for them until they are back.
 */
export const skipUnnamed = (matches: Matches, ref: MatchRef, proof: SeatProof) =>
  atSlowTable(matches, ref, proof, (data) => {
    const now = Date.now();
    if (now < (unnamedDueAt(data) ?? Infinity)) {
      throw refused('notAway', 'Only the holder of an untold event who is out of time is skipped.');
    }
    for (const person of peopleOf(data)) {
      if (now >= (dueAtOf(data, person.id) ?? Infinity)) person.silentSince = now;
    }
  });
