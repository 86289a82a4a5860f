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
import type { BoardState } from './context';
import { useOddsOf } from './useOddsOf';
import { usePlay } from './usePlay';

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

export function useBoardState(
  props: BoardProps<Pandemic>,
  { shown, pending }: Playback<Fact>,
): BoardState {
  const { view, seat, seats, voice, openRules, presentation } = props;
  const [selection, dispatch] = useReducer(select, NOTHING_SELECTED);
  const [pointed, pointAt] = useState<City | null>(null);
  const send = usePlay(props);
  const aids = useAids(props, pending);
  const isGuided = Boolean(props.guide);

  // Whoever is handed the device must not find the last player's choices on it.
  const [chooser, setChooser] = useState(seat);
  if (chooser !== seat) {
    setChooser(seat);
    dispatch({ type: 'handedOver' });
    pointAt(null);
  }

  const acting = view.progress === 'actions';
  useEffect(() => dispatch({ type: 'movedOn' }), [view.turn, acting]);

  const { rules } = view;
  const words = useMemo(() => pandemicWords(voice, { rules }), [voice, rules]);
  const scene = useMemo(() => rewind(view, shown, pending), [view, shown, pending]);
  const catchingUp = pending.some((fact) => isNews(fact, seat));
  const legal = useMemo(() => (seat === null ? [] : legalMoves(view, seat)), [view, seat]);

  const { tool, pawn } = selection;
  const held = catchingUp && tool.kind === 'travel';
  const offers = useMemo(
    () => (seat === null || held ? NO_OFFERS : offersFor(view, seat, tool, pawn ?? seat)),
    [view, seat, tool, pawn, held],
  );

  function play(...moves: Moves) {
    dispatch({ type: 'played' });
    pointAt(null);
    void send(...moves);
  }

  const spotlight = seat === null || catchingUp ? undefined : props.spotlight;
  const explain = (refusal: Refusal | null) => refusal && words.refusal(refusal);
  return {
    ...voice,
    ...aids,
    scene,
    view,
    catchingUp,
    viewer: seat,
    presentation,
    isShared: props.isShared,
    isGuided,
    spotlight,
    pointer: spotlight ? pointerTo(spotlight, view, seat!, selection) : {},
    seats,
    settings: props.settings,
    words,
    selection,
    dispatch,
    offers,
    legal,
    home: scene.players[pawn ?? seat ?? scene.current].city,
    pointed,
    pointAt,
    openRules,
    explain,
    whyNot: (move) => explain(whyRefused(pandemicRules, view, seat!, move)),
    play,
    playOrWarn(...moves) {
      const loss = !isGuided && needlessLoss(view, seat!, moves);
      const cure = !isGuided && !loss && cureForgone(view, seat!, moves);
      if (loss) dispatch({ type: 'warnOfLoss', loss: { ...loss, moves } });
      else if (cure) dispatch({ type: 'warn', warning: { ...cure, moves } });
      else play(...moves);
    },
  };
}
