import { useMemo, useReducer, useState } from 'react';
import { usePlayback, useSpotlight } from '../../../ui';
import type { BoardProps } from '../../../ui/board';
import { useHints } from '../../../ui/team';
import { whyRefused } from '../../core';
import { theCureRules } from '../game';
import { readyDice, type TheCure } from '../rules';
import { theCureWords } from '../words';
import { offerFor } from './logic/intents';
import { sceneAt } from './logic/scene';
import { NOTHING_SELECTED, select } from './logic/selection';
import { isSameMove, leadsTo, ring } from './logic/spotlight';
import { durationOf, flightsOf } from './logic/timing';
import type { Table } from './table';

export function useTableState(props: BoardProps<TheCure>) {
  const { view, seats, journal, voice, play, openRules, presentation, sketch } = props;
  const isDisplay = presentation === 'replay' || presentation === 'screen';
  const seat = isDisplay ? null : props.seat;
  const words = useMemo(() => theCureWords(voice), [voice]);
  const playback = usePlayback(view.opening, journal, durationOf, presentation === 'replay');
  const hints = useHints(theCureRules.name, props);
  const [selection, dispatch] = useReducer(select, NOTHING_SELECTED);
  const [selector, setSelector] = useState(seat);
  if (selector !== seat) {
    setSelector(seat);
    dispatch({ type: 'clear' });
  }
  const { shown, pending, current: fact, skip } = playback;
  const behind = pending.length > 0;
  const picked = selection.picked.filter((die) => readyDice(view).includes(die));
  const spotlight = behind ? undefined : props.spotlight;
  useSpotlight(JSON.stringify([spotlight, selection]));

  const perform: Table['perform'] = (...moves) => {
    skip();
    dispatch({ type: 'clear' });
    void play(...moves);
  };
  const explain: Table['explain'] = (check) => {
    if (seat === null) return words.say('board.spectating');
    const refusal = check(seat);
    return refusal && words.refusal(refusal);
  };
  const control: Table['control'] = (move) => ({
    whyNot: explain((me) => whyRefused(theCureRules, view, me, move)),
    onPress: () => perform(move),
    ...ring(isSameMove(move, spotlight)),
  });
  const aim: Table['aim'] = (intent) => {
    if (behind) return { whyNot: words.say('board.catchingUp'), onPress: skip };
    if (spotlight && seat !== null && leadsTo(view, seat, intent, spotlight))
      return { ...control(spotlight), move: spotlight };
    const { move, refusal = null } = seat === null ? {} : offerFor(view, seat, picked, intent);
    if (move) return { ...control(move), move };
    const context = picked.length ? 'picked' : undefined;
    const whyNot = explain(() => refusal) ?? words.say(`board.noDie.${intent.name}`, { context });
    return { whyNot, onPress: skip };
  };

  const table: Table = {
    view,
    seat,
    seats,
    openRules,
    presentation,
    spotlight,
    isDisplay,
    isGuided: Boolean(props.guide),
    plans: sketch ? [sketch] : hints.plans.map((plan) => ({ ...plan, seat: seat! })),
    words,
    fact,
    behind,
    skip,
    picked,
    hints,
    dispatch,
    explain,
    control,
    perform,
    aim,
    say: words.say,
    scene: sceneAt(view, shown, pending),
    beat: shown.length,
    flights: flightsOf(fact),
    open(errand) {
      skip();
      dispatch({ type: 'open', errand });
    },
  };
  return { table, playback, errand: selection.errand };
}
