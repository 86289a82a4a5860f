import { useEffect, useMemo, useReducer, useState } from 'react';
import { useListView, useOdds, type BoardProps, type Playback } from '../../../ui';
import { whyRefused, type Refusal, type Seat } from '../../core';
import { pandemicRules } from '../game';
import { legalMoves, type City, type Fact, type Pandemic } from '../rules';
import { pandemicWords } from '../words';
import { cureForgone } from './logic/cure-in-reach';
import type { Moves } from './logic/itinerary';
import { offersFor, type Offers } from './logic/offers';
import { pointerTo } from './logic/pointers';
import { rewind } from './logic/rewind';
import { NOTHING_SELECTED, select } from './logic/selection';
import { needlessLoss } from './logic/way-out';
import type { Table } from './table';
import { useOddsOf } from './useOddsOf';
import { useSend } from './useSend';

const NO_OFFERS: Offers = new Map();

const isNews = (fact: Fact, viewer: Seat | null): boolean =>
  !('seat' in fact) || fact.seat !== viewer || fact.type === 'drew' || fact.type === 'turn';

const CHANGES_ODDS: Fact['type'][] = ['drew', 'epidemic', 'infectionCard', 'turn'];

/** What the stage shows. A big screen has no switches, so it keeps to the plain map. */
function useAids({ view, presentation }: BoardProps<Pandemic>, pending: Fact[]) {
  const [[wantsOdds], [wantsList]] = [useOdds(), useListView()];
  const [isMapOpen, openMap] = useState(false);
  const isScreen = presentation === 'screen';
  const isAhead = pending.some(({ type }) => CHANGES_ODDS.includes(type));
  // During a Forecast, they would be those of an order that is about to change.
  const showsOdds = wantsOdds && !isScreen && !isAhead && !view.result && !view.forecast;
  const odds = useOddsOf(showsOdds ? view : null);
  const showsList = presentation === 'handset' ? !isMapOpen : wantsList && !isScreen;
  return { odds, showsList, openMap };
}

export function useTableState(
  props: BoardProps<Pandemic>,
  { shown, pending }: Playback<Fact>,
): Table {
  const { view: latest, seat, seats, voice, openRules, presentation } = props;
  const [selection, choose] = useReducer(select, NOTHING_SELECTED);
  const [pointed, pointAt] = useState<City | null>(null);
  const send = useSend(props);
  const aids = useAids(props, pending);
  const guided = Boolean(props.guide);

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

  function sendAnyway(...moves: Moves) {
    choose({ type: 'played' });
    pointAt(null);
    void send(...moves);
  }

  const wanted = seat === null || catchingUp ? undefined : props.spotlight;
  const explain = (refusal: Refusal | null) => refusal && words.refusal(refusal);
  return {
    ...voice,
    ...aids,
    view,
    latest,
    catchingUp,
    viewer: seat,
    presentation,
    isShared: props.isShared,
    guided,
    wanted,
    pointer: wanted ? pointerTo(wanted, latest, seat!, selection) : {},
    seats,
    settings: props.settings,
    words,
    selection,
    choose,
    offers,
    legal,
    home: view.players[pawn ?? seat ?? view.current].city,
    pointed,
    pointAt,
    openRules,
    explain,
    whyNot: (move) => explain(whyRefused(pandemicRules, latest, seat!, move)),
    sendAnyway,
    send(...moves) {
      const loss = !guided && needlessLoss(latest, seat!, moves);
      const cure = !guided && !loss && cureForgone(latest, seat!, moves);
      if (loss) choose({ type: 'warnOfLoss', loss: { ...loss, moves } });
      else if (cure) choose({ type: 'warn', warning: { ...cure, moves } });
      else sendAnyway(...moves);
    },
  };
}
