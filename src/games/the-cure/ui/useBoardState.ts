import { useEffect, useMemo, useReducer } from 'react';
import { isMove, spotlit, useOdds, useOnChange, useSpotlight, type BoardProps } from '../../../ui';
import { useShell } from '../../../ui/shell';
import { allMovesOf } from '../../../ui/team';
import type { MatchMove } from '../../core';
import { turnOdds, MOVES, readyDice, valuesOf, type Move, type TheCure } from '../rules';
import type { BoardState } from './context';
import { theCureBoard } from './definition';
import { adviceFor } from './logic/coach';
import { keptFlight, offerFor, remedyFor } from './logic/intents';
import { recapFor } from './logic/news';
import { NOTHING_SELECTED, select } from './logic/selection';
import { leadsTo } from './logic/spotlight';
import { stepsOf } from './logic/plan-steps';
import { flightsOf } from './logic/pacing';
import { warningBefore } from './logic/warnings';
import { describePlan } from './plan-words';

/** A small play area scrolls, and must then show the place that a lesson or a sketch is about. */
function useSpotInView(spot: string | number | undefined) {
  useEffect(() => {
    document.querySelector(`[data-spot="${spot}"]`)?.scrollIntoView({ block: 'nearest' });
  }, [spot]);
}

const isOfGame = (move: MatchMove<TheCure>): move is Move => move.name in MOVES;

export function useBoardState(props: BoardProps<TheCure>): BoardState {
  const shell = useShell(theCureBoard, props);
  const { view, viewer, translator, words, catchingUp, isGuided, spotlight, sketch, playArea } =
    shell;
  const { shown, current: fact, skip, isEnabled: isAnimated } = shell.playback;
  const [showsOdds] = useOdds();
  const odds = useMemo(
    () => (showsOdds && !view.result ? turnOdds(view) : null),
    [showsOdds, view],
  );
  const advice = useMemo(() => adviceFor(view, viewer), [view, viewer]);
  const [selection, dispatch] = useReducer(select, NOTHING_SELECTED);
  useOnChange(viewer, () => dispatch({ type: 'clear' }));
  const picked = selection.picked.filter((die) => readyDice(view).includes(die));
  useSpotlight(JSON.stringify([spotlight, selection, playArea]));
  // An analysis changes its mind, and the board must not move under a finger when it does.
  const isSteady = shell.presentation === 'analysis';
  const sketched =
    !sketch || isSteady ? undefined : stepsOf(view, sketch.seat, sketch.moves)[0]?.place;
  useSpotInView(catchingUp ? undefined : (shell.lookAt ?? sketched));

  const hinted = shell.hints.plans.map((plan) => ({
    seat: viewer!,
    moves: allMovesOf<TheCure>(plan),
    chance: plan.chance,
  }));

  const play: BoardState['play'] = (...moves) => {
    skip();
    dispatch({ type: 'clear' });
    void shell.send(...moves);
  };
  const open: BoardState['open'] = (dialog) => {
    skip();
    dispatch({ type: 'open', dialog });
  };
  const control: BoardState['control'] = (move) => ({
    whyNot: shell.whyNot(move),
    onPress() {
      if (!isGuided && isOfGame(move) && warningBefore(view, viewer!, move))
        open({ kind: 'warning', move });
      else play(move);
    },
    ...spotlit(isMove(move, spotlight)),
  });
  const aim: BoardState['aim'] = (intent) => {
    if (catchingUp) return { whyNot: words.say('board.catchingUp'), onPress: skip };
    if (spotlight && viewer !== null && leadsTo(view, viewer, intent, spotlight))
      return { ...control(spotlight), move: spotlight };
    const { move, refusal = null } = viewer === null ? {} : offerFor(view, viewer, picked, intent);
    if (move) return { ...control(move), move };
    const flight =
      viewer !== null && intent.name === 'travel' && keptFlight(view, viewer, intent.to);
    if (flight) {
      const dialog = { kind: 'picker', name: flight.name, given: valuesOf(flight) } as const;
      return { whyNot: null, onPress: () => open(dialog), move: flight };
    }
    const context = viewer === null ? undefined : remedyFor(view, viewer, picked, intent);
    const whyNot = shell.explain(refusal) ?? words.say(`board.noDie.${intent.name}`, { context });
    return { whyNot, onPress: skip };
  };

  return {
    ...shell,
    odds: catchingUp ? null : odds,
    recap: isAnimated ? [] : recapFor(shell.journal, viewer),
    advice,
    phrase({ key, params, moves }) {
      const steps = moves && describePlan(translator, view, view.current, moves).join(' → ');
      const part = (name: string) => words.say(`coach.${key}.${name}`, { ...params, steps });
      return { do: part('do'), why: part('why') };
    },
    plans: sketch ? [sketch] : hinted,
    fact,
    picked,
    dialog: selection.dialog,
    dispatch,
    control,
    play,
    aim,
    say: words.say,
    factsShown: shown.length,
    flights: playArea === 'map' ? flightsOf(fact) : [],
    open,
  };
}
