import { CARDS_PER_DRAW } from '../../../src/games/pandemic/rules';
import { At, Count, NONE, Phase, type Position } from '../model/layout';
import { distance } from '../model/map';
import { cardsToCure, handLimit, MOST_CARDS_TO_CURE } from '../model/numbers';
import { countOf, isCured, turnsLeft } from '../model/position';
import { passesAnyCard } from '../model/roles';
import { cardsInDeck, CureOutlook } from '../score/cures';
import { Cure, Feature, MOST_LACKING, NEARNESS } from './layout';
import { waitOf } from './seats';

const outlooks = Array.from({ length: Count.CityColors }, () => new CureOutlook());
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

function describeCure(position: Position, color: number, at: number, out: Float32Array): void {
  const { holder, held, worth, help, card, giver } = outlooks[color];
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
  out[Feature.lacking] += (lacking - help) / 8;

  // The holder's draws that still leave a turn in which to cure.
  const turns = Math.ceil((turnsLeft(position) - waitOf[holder]) / position[At.Seats]);
  const drawing = holder === position[At.Current] && position[At.Phase] === Phase.Draw;
  const draws = Math.min(15, CARDS_PER_DRAW * (turns - (drawing ? 0 : 1)));
  const share = Math.min(15, Math.round((30 * inDeck) / (position[At.CardsLeft] + 1)));
  if (turns > 0) out[at + Cure.drawOdds] = DRAW_ODDS[(draws * 16 + share) * LACKS + lacking];

  if (card === NONE) return;
  const giverCity = position[At.Pawn + giver];
  const anywhere = passesAnyCard(position, giver, holder);
  const takerWay = anywhere ? 0 : distance(position, city, card);
  const giverWay = distance(position, giverCity, anywhere ? city : card);
  const takerFirst = waitOf[holder] < waitOf[giver];
  const firstWay = takerFirst ? takerWay : giverWay;
  const secondWay = takerFirst ? giverWay : takerWay;
  const atOnce = Math.min(takerWay, giverWay) === 0 && takerWay + giverWay < 4;
  out[at + Cure.handoverReady] = atOnce ? 1 : firstWay <= 4 && secondWay < 4 ? 0.4 : 0;
  out[at + Cure.handoverNear] = NEARNESS[takerWay] + NEARNESS[giverWay];
  if (anywhere) out[at + Cure.anyCardHandover] = countOf(position, giver, color) / 2;
}

export function describeCures(position: Position, out: Float32Array): void {
  let count = 0;
  for (let color = 0; color < Count.CityColors; color++) {
    if (isCured(position, color)) continue;
    const { worth } = outlooks[color].assess(position, color);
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
