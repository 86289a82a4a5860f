import { BASE_NUMBERS, CARDS_PER_DRAW } from '../../../src/games/pandemic/rules';
import { cardsHeld, cardsInDeck, CureOutlook } from '../score/cures';
import { turnsLeft } from '../score/score';
import { Count, NONE, Role } from '../model/map';
import { At, countOf, cureCost, distance, isCured, Phase, type Position } from '../model/position';
import { Cure, Game, NEARNESS, Start } from './layout';
import { waitOf } from './seats';

const outlooks = Array.from({ length: Count.Colors }, () => new CureOutlook());
const colorOrder = new Uint8Array(Count.Colors);

/** The chance of at least `lacking` hits in `draws` cards, if `share` in 30 are hits. */
const DRAW_ODDS = new Float32Array(6 * 16 * 16);
for (let draws = 0; draws < 16; draws++) {
  for (let share = 0; share < 16; share++) {
    for (let lacking = 0; lacking < 6; lacking++) {
      const at = (draws * 16 + share) * 6 + lacking;
      const before = at - 16 * 6;
      const hit = share / 30;
      if (lacking === 0) DRAW_ODDS[at] = 1;
      else if (draws > 0)
        DRAW_ODDS[at] = hit * DRAW_ODDS[before - 1] + (1 - hit) * DRAW_ODDS[before];
    }
  }
}

function describeCure(position: Position, color: number, at: number, out: Float32Array): void {
  const { holder, worth, help, card, giver } = outlooks[color];
  const own = countOf(position, holder, color);
  const lacking = Math.max(0, cureCost(position, holder) - own);
  const held = cardsHeld(position, color);
  const inDeck = cardsInDeck(position, color);
  const city = position[At.Pawn + holder];
  if (lacking < 5) out[at + Cure.Lacks + lacking] = 1;
  out[at + Cure.Worth] = worth;
  out[at + Cure.Help] = help;
  out[at + Cure.Others] = (held - own) / 3;
  out[at + Cure.InDeck] = inDeck / 8;
  out[at + Cure.Scarce] = Math.max(0, 3 + lacking - (held - own) - inDeck) / 2;
  out[at + Cure.HolderWait] = waitOf[holder] / 3;
  out[at + Cure.HolderRoom] = (BASE_NUMBERS.handLimit - position[At.HandSize + holder]) / 5;
  if (lacking < 2) out[at + Cure.HolderToStation] = position[At.ToStation + city] / 3;
  out[at + Cure.Cubes] = position[At.CubesOnBoard + color] / 16;
  out[Game.Lacking] += (lacking - help) / 8;

  // The holder's draws that still leave him a turn in which to cure.
  const turns = Math.ceil((turnsLeft(position) - waitOf[holder]) / position[At.Seats]);
  const drawing = holder === position[At.Current] && position[At.Phase] === Phase.Draw;
  const draws = Math.min(15, CARDS_PER_DRAW * (turns - (drawing ? 0 : 1)));
  const share = Math.min(15, Math.round((30 * inDeck) / (position[At.CardsLeft] + 1)));
  if (turns > 0) out[at + Cure.DrawOdds] = DRAW_ODDS[(draws * 16 + share) * 6 + lacking];

  if (card === NONE) return;
  const giverCity = position[At.Pawn + giver];
  const anywhere = position[At.Role + giver] === Role.Researcher;
  const takerWay = anywhere ? 0 : distance(position, city, card);
  const giverWay = distance(position, giverCity, anywhere ? city : card);
  const takerFirst = waitOf[holder] < waitOf[giver];
  const firstWay = takerFirst ? takerWay : giverWay;
  const secondWay = takerFirst ? giverWay : takerWay;
  const atOnce = Math.min(takerWay, giverWay) === 0 && takerWay + giverWay < 4;
  out[at + Cure.HandoverReady] = atOnce ? 1 : firstWay <= 4 && secondWay < 4 ? 0.4 : 0;
  out[at + Cure.HandoverNear] = NEARNESS[takerWay] + NEARNESS[giverWay];
  if (anywhere) out[at + Cure.ByResearcher] = countOf(position, giver, color) / 2;
}

export function describeCures(position: Position, out: Float32Array): void {
  let count = 0;
  for (let color = 0; color < Count.Colors; color++) {
    if (isCured(position, color)) continue;
    const { worth } = outlooks[color].assess(position, color);
    let rank = count++;
    for (; rank > 0 && outlooks[colorOrder[rank - 1]].worth > worth; rank--) {
      colorOrder[rank] = colorOrder[rank - 1];
    }
    colorOrder[rank] = color;
  }
  for (let rank = 0; rank < count; rank++) {
    const at = Start.Cures + rank * Cure.End;
    describeCure(position, colorOrder[rank], at, out);
    for (let nearer = rank + 1; nearer < count; nearer++) {
      const rival = outlooks[colorOrder[nearer]];
      if (rival.holder === outlooks[colorOrder[rank]].holder)
        out[at + Cure.HolderShared] += rival.worth;
    }
  }
  out[Game.LackingPerTurn] = Math.min(2, (8 * out[Game.Lacking]) / (turnsLeft(position) + 1));
}
