import { useEffect, useMemo, useState } from 'react';
import { whyRefused, type GameTypes, type Refusal, type Words } from '../../games/core';
import { jumps, type BoardProps, type Presentation } from '../board';
import { OPENING } from '../playback/timeline';
import { usePlayback } from '../playback/usePlayback';
import { useScene } from '../playback/useScene';
import { useListView } from '../preferences';
import { useHints } from '../team/useHints';
import { useTeam } from '../team/useTeam';
import { useShortcuts } from '../useShortcuts';
import { useWhatIf } from '../what-if/useWhatIf';
import type { ShellState } from './context';
import type { BoardDefinition } from './definition';

function usePlayArea(presentation: Presentation | undefined) {
  const [prefersList] = useListView();
  const [isBoardOpen, setBoardOpen] = useState(false);
  // A big screen has no switches, so it keeps to the map.
  const board = prefersList && presentation !== 'screen' ? 'list' : 'map';
  const playArea = presentation === 'handset' && !isBoardOpen ? 'moves' : board;
  return { playArea, setBoardOpen } as const;
}

/** The state that all boards have in common. A game adds its own, and renders `BoardShell`. */
export function useShell<T extends GameTypes, W extends Words<T>>(
  definition: BoardDefinition<T, W>,
  real: BoardProps<T>,
): ShellState<T, W> {
  // New words make the log word every line again, so they do not follow the view.
  const [firstView] = useState(real.view);
  const words = useMemo(
    () => definition.words(real.translator, firstView),
    [definition, real.translator, firstView],
  );

  const { whatIf, boardProps } = useWhatIf(definition, real, words);
  const { seat, play, ...props } = boardProps;
  const { view, journal, translator, presentation, missed, onShown } = props;
  const { rules } = definition;
  const isDisplay = presentation === 'replay' || presentation === 'screen';
  const viewer = isDisplay ? null : seat;
  const { playArea, setBoardOpen } = usePlayArea(presentation);
  const send = useShortcuts(play);
  const hints = useHints<T>(rules.name, { ...props, seat: viewer });

  const playback = usePlayback(
    view.opening,
    journal,
    (fact) => definition.durationOf(fact, viewer),
    jumps(presentation) || (playArea === 'list' && !definition.animatesList),
    missed,
  );
  const scene = useScene(definition, { view, viewer, journal }, playback, missed);
  const latest = real.journal.at(-1)?.id ?? OPENING;
  const shownTo = playback.cursor && !whatIf.sketch ? playback.cursor.entry - 1 : latest;
  useEffect(() => onShown?.(shownTo), [onShown, shownTo]);
  const catchingUp = playback.pending.some((fact) => definition.isNews(fact, viewer));
  const team = useTeam(definition.team, { ...props, viewer, words, playback, send });

  function explain(refusal: Refusal | null) {
    if (viewer === null) return translator.t('ui:spectating');
    return refusal && words.refusal(refusal);
  }

  return {
    ...props,
    ...translator,
    definition,
    words,
    viewer,
    isDisplay,
    isGuided: Boolean(props.guide),
    playback,
    scene,
    catchingUp,
    spotlight: catchingUp ? undefined : props.spotlight,
    playArea,
    setBoardOpen,
    hints,
    whatIf,
    team,
    send,
    explain,
    whyNot: (move) => explain(viewer === null ? null : whyRefused(rules, view, viewer, move)),
  };
}
