import { useEffect, useMemo, useReducer, useState } from 'react';
import type { BoardProps, Playback } from '../../../ui';
import { whyRefused, type Refusal, type Seat } from '../../core';
import { pandemicRules } from '../game';
import { legalMoves, type City, type Fact, type Pandemic } from '../rules';
import { pandemicWords } from '../words';
import { offersFor, type Offers } from './logic/offers';
import { pointerTo } from './logic/pointers';
import { rewind } from './logic/rewind';
import { NOTHING_SELECTED, select } from './logic/selection';
import type { Table } from './table';
import { useSend } from './useSend';

const NO_OFFERS: Offers = new Map();

const isNews = (fact: Fact, viewer: Seat | null): boolean =>
  !('seat' in fact) || fact.seat !== viewer || fact.type === 'drew' || fact.type === 'turn';

export function useTableState(
  props: BoardProps<Pandemic>,
  { shown, pending }: Playback<Fact>,
): Table {
  const { view: latest, seat, seats, voice, openRules, presentation } = props;
  const [selection, choose] = useReducer(select, NOTHING_SELECTED);
  const [pointed, pointAt] = useState<City | null>(null);
  const send = useSend(props);

  // Whoever is handed the device must not find the last player's choices on it.
  const [chooser, setChooser] = useState(seat);
  if (chooser !== seat) {
    setChooser(seat);
    choose({ type: 'handedOver' });
    pointAt(null);
  }

  const acting = latest.progress === 'actions';
  useEffect(() => choose({ type: 'movedOn' }), [latest.turn, acting]);

  const { rules } = latest;
  const words = useMemo(() => pandemicWords(voice, { rules }), [voice, rules]);
  const view = useMemo(() => rewind(latest, shown, pending), [latest, shown, pending]);
  const catchingUp = pending.some((fact) => isNews(fact, seat));
  const legal = useMemo(() => (seat === null ? [] : legalMoves(latest, seat)), [latest, seat]);

  const { tool, pawn } = selection;
  const held = catchingUp && tool.kind === 'travel';
  const offers = useMemo(
    () => (seat === null || held ? NO_OFFERS : offersFor(latest, seat, tool, pawn ?? seat)),
    [latest, seat, tool, pawn, held],
  );

  const wanted = seat === null || catchingUp ? undefined : props.spotlight;
  const explain = (refusal: Refusal | null) => refusal && words.refusal(refusal);
  return {
    ...voice,
    view,
    latest,
    catchingUp,
    viewer: seat,
    presentation,
    guided: Boolean(props.guide),
    wanted,
    pointer: wanted ? pointerTo(wanted, latest, seat!, selection) : {},
    seats,
    words,
    selection,
    choose,
    offers,
    legal,
    pointed,
    pointAt,
    openRules,
    explain,
    whyNot: (move) => explain(whyRefused(pandemicRules, latest, seat!, move)),
    send(...moves) {
      choose({ type: 'played' });
      pointAt(null);
      void send(...moves);
    },
  };
}
