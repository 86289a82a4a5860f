// The options that the planner tries from a position. Their order decides between equal plans.
import { REGION_LIMIT } from '../../../src/games/the-cure/rules';
import { arriveOutOfTurn, canUse, firstUsable, movesTimed, movesWith, use } from '../model/cards';
import { mostSampled, worstCellIn } from '../model/heuristics';
import { sample, treat } from '../model/perform';
import { Source } from '../model/plan';
import {
  At,
  cellOf,
  colorOf,
  copy,
  Count,
  createPosition,
  currentRegion,
  heldAt,
  regionAt,
  sumOfColors,
  type Position,
} from '../model/position';
import { samplingFace, Travel, treatingFace } from './dice-choice';

export interface Explorer {
  /** `next` is overwritten by the option after it. */
  consider(next: Position): void;
}

const REMOVALS = movesWith('toRemove');
const CLEARINGS = movesWith('toClear');
const LIFTS = movesWith('toLift');
const FETCHES = movesWith('toFetch');
const AT_ANY_TIME = movesTimed('any');

const next = createPosition();
const arrived = createPosition();
const travel = new Travel();

function branch(from: Position): Position {
  copy(from, next);
  return next;
}

/** Each way to take a die from the current player's region or from the Center. */
function tryOnTheSpot(position: Position, explorer: Explorer): void {
  const region = currentRegion(position);
  const treating = treatingFace(position);
  const sampling = samplingFace(position);
  const removal = firstUsable(position, REMOVALS);
  for (let color = 0; color < Count.Colors; color++) {
    const isHere = position[cellOf(region, color)] > 0;
    if (isHere && treating >= 0) {
      treat(branch(position), treating, color, Source.Region);
      explorer.consider(next);
    }
    if (isHere && removal) {
      use(branch(position), removal, removal.bot.toRemove(color, Source.Region));
      explorer.consider(next);
    }
    if (position[At.Center + color] === 0) continue;
    if (treating >= 0) {
      treat(branch(position), treating, color, Source.Center);
      explorer.consider(next);
    }
    if (sampling >= 0 && !position[At.Cured + color]) {
      sample(branch(position), sampling, color);
      explorer.consider(next);
    }
    if (removal) {
      use(branch(position), removal, removal.bot.toRemove(color, Source.Center));
      explorer.consider(next);
    }
  }
}

/** Travel pays only with what is done on arrival, so the two are tried as one option too. */
function tryTravel(position: Position, explorer: Explorer): void {
  const wanted = samplingFace(position) >= 0 ? mostSampled(position) : -1;
  const removal = firstUsable(position, REMOVALS);
  travel.startAt(position);
  for (let region = 0; region < Count.Regions; region++) {
    if (!travel.goTo(region, arrived)) continue;
    explorer.consider(arrived);
    const worst = worstCellIn(arrived, region);
    if (worst < 0) continue;
    if (removal && canUse(arrived, removal)) {
      use(branch(arrived), removal, removal.bot.toRemove(colorOf(worst), Source.Region));
      explorer.consider(next);
    }
    const face = treatingFace(arrived);
    for (let color = 0; face >= 0 && color < Count.Colors; color++) {
      const cell = cellOf(region, color);
      if (cell !== worst && arrived[cell] < (color === wanted ? 1 : REGION_LIMIT)) continue;
      treat(branch(arrived), face, color, Source.Region);
      explorer.consider(next);
    }
  }
}

function tryClearing(position: Position, sparing: boolean, explorer: Explorer): void {
  for (const move of CLEARINGS) {
    const inputs = canUse(position, move) && move.bot.toClear(position, sparing);
    if (!inputs) continue;
    use(branch(position), move, inputs);
    explorer.consider(next);
  }
}

/** The generic option: uses each of `moves` with each set of inputs that its card suggests. */
export function tryCardOptions(
  position: Position,
  moves: typeof AT_ANY_TIME,
  explorer: Explorer,
): void {
  for (const move of moves) {
    if (!canUse(position, move)) continue;
    for (const inputs of move.bot.options(position)) {
      use(branch(position), move, inputs);
      explorer.consider(next);
    }
  }
}

/** Each move of another's pawn, and each fetching of another's samples. */
export function tryTeamMoves(position: Position, explorer: Explorer): void {
  for (let other = 0; other < position[At.Seats]; other++) {
    if (other === position[At.Current]) continue;
    for (const move of LIFTS) {
      for (let region = 0; region < Count.Regions && canUse(position, move); region++) {
        if (region === position[regionAt(other)]) continue;
        use(branch(position), move, move.bot.toLift(other, region));
        arriveOutOfTurn(next, other);
        explorer.consider(next);
      }
    }
    for (const move of FETCHES) {
      for (let color = 0; color < Count.Colors && canUse(position, move); color++) {
        if (position[heldAt(other, color)] === 0) continue;
        use(branch(position), move, move.bot.toFetch(position, color, other));
        explorer.consider(next);
      }
    }
  }
}

/** Each option uses up a die or an event. */
export function tryEveryOption(position: Position, explorer: Explorer): void {
  tryOnTheSpot(position, explorer);
  tryTravel(position, explorer);
  if (sumOfColors(position, At.Center) > 0) {
    tryClearing(position, false, explorer);
    tryClearing(position, true, explorer);
  }
  tryCardOptions(position, AT_ANY_TIME, explorer);
}
