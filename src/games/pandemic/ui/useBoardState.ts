import { useEffect, useMemo, useReducer, useState } from 'react';
import { useOdds, useOnChange, type BoardProps } from '../../../ui';
import { useShell, type ShellState } from '../../../ui/shell';
import type { Seat } from '../../core';
import {
  legalMoves,
  mayMovePawn,
  pendingFollowUp,
  type City,
  type Fact,
  type Pandemic,
} from '../rules';
import type { PandemicWords } from '../words';
import type { BoardState } from './context';
import { pandemicBoard } from './definition';
import { cureForgone } from './logic/cure-in-reach';
import type { Moves } from './logic/itinerary';
import { offersFor, type Offers } from './logic/offers';
import { pointerTo } from './logic/pointers';
import { asksForPawn, NOTHING_SELECTED, select } from './logic/selection';
import { needlessLoss } from './logic/way-out';
import { useItinerary } from './useItinerary';
import { useOddsOf } from './useOddsOf';

const NO_OFFERS: Offers = new Map();

const CHANGES_ODDS: Fact['type'][] = [
  'drew',
  'epidemic',
  'infectionCard',
  'mutationFlip',
  'turn',
  'previewed',
];

function useShownOdds({ view, playback, presentation }: ShellState<Pandemic>) {
  const [wantsOdds] = useOdds();
  const isAhead = playback.pending.some(({ type }) => CHANGES_ODDS.includes(type));
  // An event that is still being played may change the odds yet.
  const isSettled = !isAhead && !view.result && !pendingFollowUp(view);
  return useOddsOf(wantsOdds && isSettled && presentation !== 'screen' ? view : null);
}

/** Every bot agrees in advance to being moved, which is no news. */
function useLogWords({ words, seats }: ShellState<Pandemic, PandemicWords>): PandemicWords {
  return useMemo(() => {
    const isRoutine = (fact: Fact) => fact.type === 'trust' && seats[fact.seat].kind === 'bot';
    return { ...words, fact: (fact) => (isRoutine(fact) ? null : words.fact(fact)) };
  }, [words, seats]);
}

export function useBoardState(props: BoardProps<Pandemic>): BoardState {
  const shell = useShell(pandemicBoard, props);
  const { view, scene, viewer, catchingUp, isGuided, spotlight, playArea } = shell;
  const [chosen, dispatch] = useReducer(select, NOTHING_SELECTED);
  // The right to move a teammate's pawn can end within a turn, as when an event is undone.
  const mayTravel = (pawn: Seat) => viewer !== null && mayMovePawn(view, viewer, pawn);
  const keepsPawn = chosen.pawn === null || asksForPawn(chosen.tool) || mayTravel(chosen.pawn);
  const selection = keepsPawn ? chosen : { ...chosen, pawn: null };
  const [pointed, pointAt] = useState<City | null>(null);
  const sendInOrder = useItinerary(shell);
  const odds = useShownOdds(shell);
  const words = useLogWords(shell);

  // Whoever is handed the device must not find the last player's choices on it.
  useOnChange(viewer, () => {
    dispatch({ type: 'handedOver' });
    pointAt(null);
  });
  // While the others play, a city's card stays open for whoever is asking about it.
  const ownPhase = view.current === viewer && `${view.turn} ${view.progress === 'actions'}`;
  useEffect(() => dispatch({ type: 'movedOn' }), [ownPhase]);

  const legal = useMemo(() => (viewer === null ? [] : legalMoves(view, viewer)), [view, viewer]);
  const { tool, pawn } = selection;
  const held = catchingUp && tool.kind === 'travel';
  const offers = useMemo(
    () => (viewer === null || held ? NO_OFFERS : offersFor(view, viewer, tool, pawn ?? viewer)),
    [view, viewer, tool, pawn, held],
  );

  function play(...moves: Moves) {
    dispatch({ type: 'played' });
    pointAt(null);
    void sendInOrder(...moves);
  }

  function playOrWarn(...moves: Moves) {
    const loss = !isGuided && needlessLoss(view, viewer!, moves);
    const cure = !isGuided && !loss && cureForgone(view, viewer!, moves);
    if (loss) dispatch({ type: 'warnOfLoss', loss: { ...loss, moves } });
    else if (cure) dispatch({ type: 'warn', warning: { ...cure, moves } });
    else play(...moves);
  }

  return {
    ...shell,
    words,
    selection,
    dispatch,
    pointer: spotlight ? pointerTo(spotlight, view, viewer!, selection) : {},
    offers,
    legal,
    home: scene.players[pawn ?? viewer ?? scene.current].city,
    odds,
    // On a handset the list serves as the moves, and the opened board is always the map.
    showsList: playArea === (shell.presentation === 'handset' ? 'moves' : 'list'),
    pointed,
    pointAt,
    play,
    playOrWarn,
    follow: (outcome) => ('moves' in outcome ? playOrWarn(...outcome.moves) : dispatch(outcome)),
  };
}
