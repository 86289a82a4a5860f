import { announce } from '@react-aria/live-announcer';
import { useEffect, useRef } from 'react';
import type { Said } from '../../games/core';
import { useQuietTalk, useSpeech } from '../preferences';
import type { ShellState } from '../shell/context';
import { isSpoken, wordsOf } from './RemarkLine';
import { concernsViewer, weightOf } from './shown-talk';

/** Reads each new remark to a screen reader, as soon as the board shows it. */
export function useSpokenTalk(board: ShellState): void {
  const { viewer, nameOf, presentation } = board;
  const { remarks, table } = board.team;
  const [level] = useSpeech();
  const [isQuiet] = useQuietTalk();
  const heard = useRef(new Set(remarks.map(({ id }) => id)));

  function isWanted(said: Said) {
    const { remark } = said;
    if (remark.kind === 'justify') return remark.to === viewer;
    if (concernsViewer(said, table)) return true;
    const weight = weightOf(said, table);
    return level === 'full' && (isQuiet ? weight === 'essential' : weight !== 'noise');
  }

  useEffect(() => {
    const fresh = remarks.filter(({ id }) => !heard.current.has(id));
    for (const { id } of fresh) heard.current.add(id);
    const lines = fresh
      .filter(isWanted)
      .map((said) => (isSpoken(said) ? `${nameOf(said.seat)}: ` : '') + wordsOf(board, said));
    if (lines.length > 0 && level !== 'off' && presentation !== 'replay')
      announce(lines.join(' '), 'polite');
  });
}
