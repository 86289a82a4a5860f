import { CARDS_PER_DRAW } from '../../../src/games/pandemic/rules';
import { SUIT } from './cards';
import { At, Count, Limit, Odds, Phase, type Position } from './layout';
import { cubesAt, flipsLeft, rateAfter, turnsAtLowRate } from './position';

const SOON_TURNS: number = Limit.SoonTurns;
/** More than all epidemics and events together can stack on a deck of single cards. */
const MOST_LAYERS = 96;

const layerSize = new Uint8Array(MOST_LAYERS);
const cardsAbove = new Uint8Array(MOST_LAYERS);
const noEpidemicThrough = new Float64Array(SOON_TURNS);
/** By turn: its flips if no epidemic comes, and those from then on if one comes in it. */
const calmFlips = new Uint8Array(SOON_TURNS);
const flipsAfterEpidemic = new Uint8Array(SOON_TURNS);
const oddsNow = new Int16Array(MOST_LAYERS);
const oddsSoon = new Int16Array(MOST_LAYERS);

/** The chance that the next `cards` player cards hold no epidemic. */
function noEpidemicOdds(position: Position, cards: number): number {
  let odds = 1;
  for (let pile = position[At.TopPile]; pile < Limit.Piles && cards > 0; pile++) {
    const safe = position[At.PileSize + pile] - position[At.PileEpidemics + pile];
    for (let drawn = 0; drawn < position[At.PileSize + pile] && cards > 0; drawn++, cards--) {
      odds *= Math.max(0, safe - drawn) / (position[At.PileSize + pile] - drawn);
    }
  }
  return odds;
}

/** The chance that a card with this `Layer` is discarded once `flips` more cards are flipped. */
const discardedAfter = (slot: number, flips: number): number =>
  slot === 0 ? 1 : Math.max(0, Math.min(1, (flips - cardsAbove[slot]) / layerSize[slot]));

/** Works out how likely each city is to be drawn. Only the decks decide it, so plans share it. */
export function refreshOdds(position: Position): void {
  // Slot 0 is the discard pile, and the layers follow from the bottom up.
  let top = 0;
  for (let card = 0; card < Count.InfectionCards; card++) {
    const slot = position[At.Layer + card] + 1;
    if (slot >= 0) layerSize[slot]++;
    if (slot > top) top = slot;
  }
  for (let slot = top, above = 0; slot > 0; above += layerSize[slot--]) cardsAbove[slot] = above;

  const rate = rateAfter(position[At.Epidemics]);
  const nextRate = rateAfter(position[At.Epidemics] + 1);
  const drawn = position[At.Phase] > Phase.Draw;
  const infects = position[At.SkipsInfection] && position[At.InfectionsDone] === 0 ? 0 : 1;
  const lowTurns = turnsAtLowRate(position);
  for (let turn = SOON_TURNS - 1, later = 0; turn >= 0; turn--) {
    const isLow = turn < lowTurns;
    calmFlips[turn] = turn === 0 ? infects * flipsLeft(position) : isLow ? 1 : rate;
    later += (turn === 0 ? infects : 1) * (isLow ? 1 : nextRate);
    flipsAfterEpidemic[turn] = later;
    noEpidemicThrough[turn] = noEpidemicOdds(position, CARDS_PER_DRAW * (drawn ? turn : turn + 1));
    position[At.EpidemicOdds + turn] = Odds.Sure * (1 - noEpidemicThrough[turn]);
  }

  for (let slot = 0; slot <= top; slot++) {
    if (layerSize[slot] === 0) continue;
    const flipped = slot === 0 ? 0 : 1;
    let noneBefore = 1;
    let soon = 0;
    // Sums over the turn on which the next epidemic comes. `noneBefore` and `noneAfter` are the
    // chances that none has come before and after that turn's draw.
    for (let turn = 0, flips = 0; turn < SOON_TURNS; turn++) {
      const noneAfter = noEpidemicThrough[turn];
      const before = discardedAfter(slot, flips);
      const later = flipsAfterEpidemic[turn];
      const restacked = layerSize[0] + flips + 1;
      soon += (noneBefore - noneAfter) * before * (flipped + Math.min(1, later / restacked));
      flips += calmFlips[turn];
      if (turn === 0) {
        const now = flipped
          ? noneAfter * discardedAfter(slot, flips)
          : (1 - noneAfter) * Math.min(1, (later - flipsAfterEpidemic[1]) / restacked);
        oddsNow[slot] = Odds.Sure * now;
      }
      noneBefore = noneAfter;
      if (turn === SOON_TURNS - 1) soon += noneBefore * flipped * discardedAfter(slot, flips);
    }
    oddsSoon[slot] = Odds.Sure * soon;
  }

  position[At.InfectionDiscards] = layerSize[0];
  position[At.InfectionStack] = top > 0 ? cardsAbove[1] : 0;

  let exposure = 0;
  let gaps = 0;
  for (let city = 0; city < Count.Cities; city++) {
    const slot = position[At.Layer + city] + 1;
    const soon = slot < 0 ? 0 : oddsSoon[slot];
    position[At.OddsNow + city] = slot < 0 ? 0 : oddsNow[slot];
    position[At.OddsSoon + city] = soon;
    exposure += soon * cubesAt(position, city, SUIT[city]);
    gaps += soon * position[At.ToStation + city];
  }
  position[At.InfectionGaps] = gaps / Odds.Coarse;
  position[At.Exposure] = exposure;
  // This is quicker than clearing the whole table first.
  for (let slot = 0; slot <= top; slot++) layerSize[slot] = 0;
}
