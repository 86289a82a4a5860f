// The few things that it makes sense to ask about a region, a player, some dice or an event.
import type { Subject } from '../../../../ui/team';
import { everyone, teammates } from '../../../../ui/team/seats';
import type { Seat } from '../../../core';
import type { Assignment, Wish } from '../../../core/talk';
import { COLORS, facesOf, givesFreely, REGIONS, samplesOf, total } from '../../rules';
import type { Color, EventId, Region, TheCure, View } from '../../rules';
import { LUCK_LEVELS } from '../../talk';
import { prospectsOf } from '../logic/coach';

type Option = Assignment<TheCure>;

const askOf = (seats: Seat[], wish: Wish<TheCure>): Option[] => seats.map((to) => ({ to, wish }));

export const colorsHeldBy = (view: View, seat: Seat): Color[] =>
  COLORS.filter((color) => samplesOf(view.players[seat], color) > 0);

const curesOpenTo = (view: View, seat: Seat): Color[] =>
  prospectsOf(view.players[seat]).flatMap(({ color, chance }) => (chance > 0 ? color : []));

function aboutRegion(view: View, seat: Seat, region: Region): Option[] {
  const [all, others] = [everyone(view, seat), teammates(view, seat)];
  const isAway = (pawn: Seat) => view.players[pawn].region !== region;
  const pilots = others.filter((other) => facesOf(view.players[other].role).includes('helicopter'));
  const handOvers = colorsHeldBy(view, seat).flatMap((color) =>
    others
      .filter((other) => samplesOf(view.players[other], color) > 0)
      .flatMap((other) => askOf([seat], { type: 'handOver', color, other, region })),
  );
  return [
    ...askOf(total(view.regions[region]) > 0 ? all : [], { type: 'treat', region }),
    ...askOf(
      others.filter((other) => isAway(other) || isAway(seat)),
      { type: 'meet', region },
    ),
    ...askOf(isAway(seat) ? pilots : [], { type: 'lift', pawn: seat, region }),
    ...askOf(all, { type: 'go', region }),
    ...(givesFreely(view.players[seat]) ? [] : handOvers),
  ];
}

/** The way in which `giver` would get samples to `other`. */
function giftTo(view: View, giver: Seat, other: Seat, color: Color): Option {
  const { region } = view.players[other];
  return {
    to: giver,
    wish: givesFreely(view.players[giver])
      ? { type: 'send', color, other }
      : { type: 'handOver', color, other, region },
  };
}

function aboutSamples(view: View, seat: Seat, holder: Seat, color: Color): Option[] {
  if (samplesOf(view.players[holder], color) === 0) return [];
  const receivers = teammates(view, seat).filter((other) => other !== holder);
  return [
    ...askOf(holder === seat ? [] : [holder], { type: 'give', color }),
    ...receivers.map((other) => giftTo(view, holder, other, color)),
    ...askOf(curesOpenTo(view, holder).includes(color) ? [holder] : [], { type: 'cure', color }),
    ...askOf([holder], { type: 'keep', color }),
    ...askOf(everyone(view, seat), { type: 'collect', color }),
  ];
}

function aboutCenter(view: View, seat: Seat, color: Color): Option[] {
  const all = everyone(view, seat);
  const collectors = view.cured.includes(color) ? [] : all;
  return [
    ...askOf(view.center[color] > 0 ? collectors : [], { type: 'sample', color }),
    ...askOf(collectors, { type: 'collect', color }),
    ...askOf(total(view.center) > 0 ? all : [], { type: 'clear' }),
  ];
}

function aboutEvent(view: View, seat: Seat, event: EventId): Option[] {
  if (!view.events.includes(event)) return [];
  return [
    ...askOf(everyone(view, seat), { type: 'buy', event }),
    ...askOf(teammates(view, seat), { type: 'save', event }),
  ];
}

function aboutPlayer(view: View, seat: Seat, to: Seat): Option[] {
  const { region } = view.players[seat];
  const tallest = (each: Region) => Math.max(...Object.values(view.regions[each]));
  const [danger] = REGIONS.filter(tallest).sort((a, b) => tallest(b) - tallest(a));
  const held = colorsHeldBy(view, to);
  const cures = curesOpenTo(view, to);

  const together: Wish<TheCure>[] = [
    ...(view.players[to].region === region ? [] : [{ type: 'meet', region } as const]),
    ...held.map((color) => ({ type: 'give', color }) as const),
  ];
  const alone: Wish<TheCure>[] = [
    ...held.map((color) => ({ type: cures.includes(color) ? 'cure' : 'collect', color }) as const),
    ...(danger ? [{ type: 'treat', region: danger } as const] : []),
    ...LUCK_LEVELS.map((level) => ({ type: 'luck', level }) as const),
  ];
  return [...(to === seat ? [] : together), ...alone].map((wish) => ({ to, wish }));
}

export function optionsAbout(view: View, seat: Seat, subject: Subject<TheCure>): Option[] {
  if (subject.kind === 'place') return aboutRegion(view, seat, subject.at.region);
  if (subject.kind === 'seat') return aboutPlayer(view, seat, subject.seat);
  const { id, holder } = subject;
  const color = COLORS.find((each) => each === id);
  if (!color) return aboutEvent(view, seat, id as EventId);
  return holder === null ? aboutCenter(view, seat, color) : aboutSamples(view, seat, holder, color);
}
