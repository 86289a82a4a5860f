import { useEffect, useMemo, useReducer, useState } from 'react';
import {
  isMove,
  spotlit,
  useListView,
  useOdds,
  usePlayback,
  useReducedMotion,
  useSpotlight,
} from '../../../ui';
import type { BoardProps, Presentation } from '../../../ui/board';
import { useHints } from '../../../ui/team';
import { whyRefused, type MatchMove } from '../../core';
import { theCureRules } from '../game';
import { turnOdds, MOVE_ARGUMENTS, readyDice, type Move, type TheCure } from '../rules';
import { theCureWords } from '../words';
import { adviceFor } from './logic/coach';
import { withoutStaleHopes } from './logic/hopes';
import { keptFlight, offerFor, remedyFor } from './logic/intents';
import { recapFor } from './logic/news';
import { sceneAt } from './logic/scene';
import { NOTHING_SELECTED, select } from './logic/selection';
import { leadsTo } from './logic/spotlight';
import { stepsOf } from './logic/team';
import { durationOf, flightsOf } from './logic/timing';
import { warningBefore } from './logic/warnings';
import { describePlan } from './plan-words';
import type { BoardState } from './context';

/** A small stage scrolls, and must then show the place that a lesson or a sketch is about. */
function useSpotInView(spot: string | number | undefined) {
  useEffect(() => {
    document.querySelector(`[data-spot="${spot}"]`)?.scrollIntoView({ block: 'nearest' });
  }, [spot]);
}

const isOfGame = (move: MatchMove<TheCure>): move is Move => move.name in MOVE_ARGUMENTS;

function useStage(presentation: Presentation | undefined, isSeated: boolean) {
  const [isListed] = useListView();
  const [isBoardOpen, setBoardOpen] = useState(false);
  const board = isListed && presentation !== 'screen' ? 'list' : 'map';
  const stage: BoardState['stage'] =
    presentation === 'handset' && isSeated && !isBoardOpen ? 'moves' : board;
  return { stage, toggleBoard: () => setBoardOpen(!isBoardOpen) };
}

export function useBoardState(props: BoardProps<TheCure>) {
  const { seats, journal, voice, openRules, presentation, sketch } = props;
  const isDisplay = presentation === 'replay' || presentation === 'screen';
  const seat = isDisplay ? null : props.seat;
  const words = useMemo(() => theCureWords(voice), [voice]);
  const { stage, toggleBoard } = useStage(presentation, seat !== null);
  const isInstant = presentation === 'replay' || stage === 'list';
  const playback = usePlayback(props.view.opening, journal, durationOf, isInstant);
  const needsRecap = useReducedMotion() || isInstant;
  const view = useMemo(
    () =>
      withoutStaleHopes(
        props.view,
        journal.flatMap(({ facts }) => facts),
      ),
    [props.view, journal],
  );
  const [showsOdds] = useOdds();
  const odds = useMemo(
    () => (showsOdds && !view.result ? turnOdds(view) : null),
    [showsOdds, view],
  );
  const advice = useMemo(() => adviceFor(view, seat), [view, seat]);
  const isGuided = Boolean(props.guide);
  const hints = useHints(theCureRules.name, props);
  const [selection, dispatch] = useReducer(select, NOTHING_SELECTED);
  const [selector, setSelector] = useState(seat);
  if (selector !== seat) {
    setSelector(seat);
    dispatch({ type: 'clear' });
  }
  const { shown, pending, current: fact, skip } = playback;
  const catchingUp = pending.length > 0;
  const picked = selection.picked.filter((die) => readyDice(view).includes(die));
  const spotlight = catchingUp ? undefined : props.spotlight;
  useSpotlight(JSON.stringify([spotlight, selection, stage]));
  const sketched = sketch && stepsOf(view, sketch.seat, sketch.moves)[0]?.place;
  useSpotInView(catchingUp ? undefined : (props.lookAt ?? sketched));

  const play: BoardState['play'] = (...moves) => {
    skip();
    dispatch({ type: 'clear' });
    void props.play(...moves);
  };
  const open: BoardState['open'] = (errand) => {
    skip();
    dispatch({ type: 'open', errand });
  };
  const explain: BoardState['explain'] = (check) => {
    if (seat === null) return words.say('board.spectating');
    const refusal = check(seat);
    return refusal && words.refusal(refusal);
  };
  const control: BoardState['control'] = (move) => ({
    whyNot: explain((me) => whyRefused(theCureRules, view, me, move)),
    onPress() {
      if (!isGuided && isOfGame(move) && warningBefore(view, seat!, move))
        open({ kind: 'warning', move });
      else play(move);
    },
    ...spotlit(isMove(move, spotlight)),
  });
  const aim: BoardState['aim'] = (intent) => {
    if (catchingUp) return { whyNot: words.say('board.catchingUp'), onPress: skip };
    if (spotlight && seat !== null && leadsTo(view, seat, intent, spotlight))
      return { ...control(spotlight), move: spotlight };
    const { move, refusal = null } = seat === null ? {} : offerFor(view, seat, picked, intent);
    if (move) return { ...control(move), move };
    const flight = seat !== null && intent.name === 'travel' && keptFlight(view, seat, intent.to);
    if (flight)
      return { whyNot: null, onPress: () => open({ kind: 'helicopter', flight }), move: flight };
    const context = seat === null ? undefined : remedyFor(view, seat, picked, intent);
    const whyNot = explain(() => refusal) ?? words.say(`board.noDie.${intent.name}`, { context });
    return { whyNot, onPress: skip };
  };

  const board: BoardState = {
    view,
    viewer: seat,
    seats,
    openRules,
    presentation,
    isShared: props.isShared,
    spotlight,
    isDisplay,
    journal,
    stage,
    toggleBoard,
    odds: catchingUp ? null : odds,
    recap: needsRecap ? recapFor(journal, seat) : [],
    isGuided,
    advice,
    phrase({ key, params, moves }) {
      const steps = moves && describePlan(voice, view, view.current, moves).join(' → ');
      const part = (name: string) => words.say(`coach.${key}.${name}`, { ...params, steps });
      return { do: part('do'), why: part('why') };
    },
    plans: sketch ? [sketch] : hints.plans.map((plan) => ({ ...plan, seat: seat! })),
    words,
    fact,
    catchingUp,
    skip,
    picked,
    hints,
    dispatch,
    explain,
    control,
    play,
    aim,
    say: words.say,
    scene: sceneAt(view, shown, pending),
    beat: shown.length,
    flights: stage === 'map' ? flightsOf(fact) : [],
    open,
  };
  return { board, playback, errand: selection.errand };
}
