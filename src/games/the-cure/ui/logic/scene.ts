import { klona } from 'klona/json';
import type { Seat } from '../../../core';
import { diceAt, landingPlace, shownDie, sum, type Color } from '../../rules';
import type { EventId, Fact, Place, PlayerDie, View } from '../../rules';

/** A view whose pieces stand where the playback has left them. It is for drawing only. */
export type Scene = View;

const eachSeat = (counts: number[]) =>
  counts.flatMap((count, seat) => Array<Seat>(count).fill(seat));

function takeSample(view: View, seat: Seat, color: Color) {
  const { samples } = view.players[seat];
  return samples.splice(
    samples.findLastIndex((sample) => sample.color === color),
    1,
  );
}

/** Takes `facts` back, newest first. */
function rewind(view: View, facts: readonly Fact[]): void {
  const putBack = (color: Color, from: Place, to: Place, count = 1) => {
    diceAt(view, to)[color] -= count;
    diceAt(view, from)[color] += count;
  };
  let turnedUp: EventId | undefined;
  for (const fact of facts.toReversed()) {
    switch (fact.type) {
      case 'biohazard':
        if (!fact.harmless) view.track -= 1;
        break;
      case 'drew':
        for (const color of fact.colors) view.bag[color] += 1;
        break;
      case 'putBack':
        view.bag[fact.color] -= 1;
        break;
      case 'infected':
        for (const { color, from, pips } of fact.dice) {
          diceAt(view, landingPlace(pips))[color] -= 1;
          // Only the opening dice leave the bag without a draw.
          if (from === 'center' || fact.cause === 'setup') view[from][color] += 1;
        }
        break;
      case 'outbreak':
        view.outbreaks -= 1;
        putBack(fact.color, fact.from, fact.to, fact.count);
        break;
      case 'shifted':
        putBack(fact.color, fact.from, fact.to, fact.count);
        break;
      case 'moved':
        view.players[fact.pawn].region = fact.from;
        break;
      case 'sampled': {
        const [{ lockedBy }] = takeSample(view, fact.seat, fact.color);
        // Facts do not say which samples were handed on, so the collector's die may be under another.
        const twin = view.players
          .flatMap(({ samples }) => samples)
          .find((sample) => sample.color === fact.color && sample.lockedBy === fact.seat);
        if (twin) twin.lockedBy = lockedBy;
        view.center[fact.color] += 1;
        break;
      }
      case 'gave':
        for (let left = fact.count; left > 0; left--) {
          view.players[fact.seat].samples.push(...takeSample(view, fact.other, fact.color));
        }
        break;
      case 'cured': {
        const owners = eachSeat(fact.freed);
        eachSeat(fact.samples).forEach((holder, index) =>
          view.players[holder].samples.push({ color: fact.color, lockedBy: owners[index] }),
        );
        view.cured.pop();
        view.bag[fact.color] -= sum(fact.samples) - 1;
        break;
      }
      case 'eventTurnedUp':
        turnedUp = fact.event;
        break;
      case 'event':
        for (const color of fact.paid) putBack(color, 'cdc', 'bag');
        view.events = view.events.map((event) => (event === turnedUp ? fact.event : event));
        break;
    }
  }
}

/** The dice of the latest turn in `facts`. */
function diceAfter(facts: readonly Fact[]): PlayerDie[] {
  const dice: PlayerDie[] = [];
  for (const fact of facts.slice(facts.findLastIndex(({ type }) => type === 'turn') + 1)) {
    if (fact.type === 'rolled') {
      for (const { die, face } of fact.dice) dice[die] = shownDie(face);
    } else if ('die' in fact && fact.die !== undefined) {
      dice[fact.die].status =
        fact.type === 'biohazard' ? 'lost' : fact.type === 'sampled' ? 'locked' : 'spent';
    }
  }
  return dice;
}

/** The table after the facts that were `shown`, and before those still `pending`. */
export function sceneAt(view: View, shown: readonly Fact[], pending: readonly Fact[]): Scene {
  if (pending.length === 0) return view;
  const scene = klona(view);
  rewind(scene, pending);
  const turns = pending.filter((fact) => fact.type === 'turn' && fact.number > 1).length;
  const seats = view.players.length;
  const current = (view.current + seats - (turns % seats)) % seats;
  return { ...scene, current, dice: diceAfter(shown) };
}
