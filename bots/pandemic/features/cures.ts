import { CARDS_PER_DRAW } from '../../../src/games/pandemic/rules';
import { At, Count, NONE, Phase, type Position } from '../model/layout';
import { cardsToCure, handLimit, MOST_CARDS_TO_CURE } from '../model/numbers';
import { countOf, isCured, turnsLeft } from '../model/position';
import { passesAnyCard } from '../model/roles';
import { cardsInDeck, outlooks } from '../score/cures';
import { riskOfColor } from './cities';
import { Cure, Feature, MOST_LACKING } from './layout';
import { waitOf } from './seats';
import { cureTurn, handover, NEVER } from './timing';

/** How much a thing counts, by the turns until it can happen. */
const SOON = Float64Array.from({ length: NEVER + 1 }, (_, turn) =>
  turn < NEVER ? 0.8 ** turn : 0,
);

const colorOrder = new Uint8Array(Count.CityColors);

const LACKS = MOST_CARDS_TO_CURE + 1;
/** The chance of at least `lacking` hits in `draws` cards, if `share` in 30 are hits. */
const DRAW_ODDS = new Float32Array(LACKS * 16 * 16);
for (let draws = 0; draws < 16; draws++) {
  for (let share = 0; share < 16; share++) {
    for (let lacking = 0; lacking < LACKS; lacking++) {
      const at = (draws * 16 + share) * LACKS + lacking;
      const before = at - 16 * LACKS;
      const hit = share / 30;
      if (lacking === 0) DRAW_ODDS[at] = 1;
      else if (draws > 0)
        DRAW_ODDS[at] = hit * DRAW_ODDS[before - 1] + (1 - hit) * DRAW_ODDS[before];
    }
  }
}

function describeTiming(
  position: Position,
  color: number,
  lacking: number,
  at: number,
  out: Float32Array,
): void {
  const { holder } = outlooks[color];
  const turns = turnsLeft(position) + (position[At.Phase] === Phase.Actions ? 1 : 0);
  if (lacking === 0) {
    const turn = cureTurn(position, holder);
    out[at + Cure.cureSoon] = SOON[turn];
    out[at + Cure.late] = Number(turn >= turns);
    return;
  }
  handover.find(position, holder, color);
  if (lacking === 1) out[at + Cure.lastCardSoon] = SOON[handover.cureTurn];
  else out[at + Cure.cardSoon] = SOON[handover.turn];
  const earliest = handover.cureTurn + (lacking - 1) * position[At.Seats];
  out[at + Cure.late] = Number(earliest >= turns) / 2;
}

function describeCure(position: Position, color: number, at: number, out: Float32Array): void {
  const { holder, held, worth, help, giver } = outlooks[color];
  const own = countOf(position, holder, color);
  const lacking = Math.max(0, cardsToCure(position, holder, color) - own);
  const inDeck = cardsInDeck(position, color);
  const city = position[At.Pawn + holder];
  if (lacking <= MOST_LACKING) out[at + Cure.lacks + lacking] = 1;
  out[at + Cure.worth] = worth;
  out[at + Cure.help] = help;
  out[at + Cure.others] = (held - own) / 3;
  out[at + Cure.inDeck] = inDeck / 8;
  out[at + Cure.scarce] = Math.max(0, 3 + lacking - (held - own) - inDeck) / 2;
  out[at + Cure.holderWait] = waitOf[holder] / 3;
  out[at + Cure.holderRoom] = (handLimit(position, holder) - position[At.HandSize + holder]) / 5;
  if (lacking < 2) out[at + Cure.holderToStation] = position[At.ToStation + city] / 3;
  out[at + Cure.cubes] = position[At.CubesOnBoard + color] / 16;
  out[at + Cure.risk] = riskOfColor[color];
  let second = 0;
  for (let seat = 0; seat < position[At.Seats]; seat++) {
    if (seat !== holder) second = Math.max(second, countOf(position, seat, color));
  }
  if (second > 1) out[at + Cure.secondHand] = (second - 1) / 2;
  if (lacking < 3) describeTiming(position, color, lacking, at, out);
  out[Feature.lacking] += (lacking - help) / 8;

  // The holder's draws that still leave a turn in which to cure.
  const turns = Math.ceil((turnsLeft(position) - waitOf[holder]) / position[At.Seats]) | 0;
  const drawing = holder === position[At.Current] && position[At.Phase] === Phase.Draw;
  const draws = Math.min(15, CARDS_PER_DRAW * (turns - (drawing ? 0 : 1)));
  const share = Math.min(15, ((30 * inDeck) / (position[At.CardsLeft] + 1) + 0.5) | 0);
  if (turns > 0) out[at + Cure.drawOdds] = DRAW_ODDS[(draws * 16 + share) * LACKS + lacking];

  if (giver !== NONE && passesAnyCard(position, giver, holder))
    out[at + Cure.anyCardHandover] = countOf(position, giver, color) / 2;
}

export function describeCures(position: Position, out: Float32Array): void {
  let count = 0;
  for (let color = 0; color < Count.CityColors; color++) {
    if (isCured(position, color)) continue;
    const { worth } = outlooks[color];
    let rank = count++;
    for (; rank > 0 && outlooks[colorOrder[rank - 1]].worth > worth; rank--) {
      colorOrder[rank] = colorOrder[rank - 1];
    }
    colorOrder[rank] = color;
  }
  for (let rank = 0; rank < count; rank++) {
    const at = Feature.cure + rank * Cure.size;
    describeCure(position, colorOrder[rank], at, out);
    for (let nearer = rank + 1; nearer < count; nearer++) {
      const rival = outlooks[colorOrder[nearer]];
      if (rival.holder === outlooks[colorOrder[rank]].holder)
        out[at + Cure.holderShared] += rival.worth;
    }
  }
  out[Feature.lackingPerTurn] = Math.min(2, (8 * out[Feature.lacking]) / (turnsLeft(position) + 1));
}
