import { announce } from '@react-aria/live-announcer';
import { useEffect, useEffectEvent, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { AnyFact } from '../../games/core';
import { useSpeech } from '../preferences';
import { digest, joinSentences, MAX_LINES, type Line } from './digest';

interface SpokenUpdates<Fact> {
  journal: readonly { id: number; facts: Fact[] }[];
  words: { fact(fact: Fact): string | null };
  /** What nobody may miss, such as an outbreak or a cure. The start of a turn always counts. */
  isKey(fact: Fact): boolean;
  /** What this seat is asked to do, or `null` while it waits for others. */
  prompt: string | null;
}

/** A player who is asked to act hears at once. One who waits hears a run of moves as one message. */
const DEBOUNCE = { asked: 250, waiting: 2000 };
const MAX_SILENCE = 8000;

/** Tells a screen reader what happened since the board opened, and then what is asked. */
export function useSpokenUpdates<Fact extends AnyFact>(updates: SpokenUpdates<Fact>): void {
  const { journal, words, isKey, prompt } = updates;
  const { t } = useTranslation('ui');
  const [level] = useSpeech();
  const latest = journal.at(-1)?.id ?? -1;
  const told = useRef({ entry: latest, prompt: null as string | null });
  const silentSince = useRef<number | null>(null);

  const speak = useEffectEvent(() => {
    const lines = journal
      .filter(({ id }) => id > told.current.entry)
      .flatMap(({ facts }) => facts)
      .flatMap((fact): Line[] => {
        const text = words.fact(fact);
        return text ? [{ text, isKey: fact.type === 'turn' || isKey(fact) }] : [];
      });
    const { said, unsaid } = digest(lines, level === 'full' ? MAX_LINES : 0);
    if (unsaid > 0 && level === 'full') said.push(t('spoken.more', { count: unsaid }));
    if (prompt && prompt !== told.current.prompt) said.push(prompt);
    told.current = { entry: latest, prompt };
    silentSince.current = null;
    if (said.length > 0 && level !== 'off') announce(joinSentences(said), 'polite');
  });

  useEffect(() => {
    silentSince.current ??= performance.now();
    const timeLeft = silentSince.current + MAX_SILENCE - performance.now();
    const timer = setTimeout(speak, Math.min(timeLeft, prompt ? DEBOUNCE.asked : DEBOUNCE.waiting));
    return () => clearTimeout(timer);
  }, [latest, prompt]);
}

/** Returns a function that says one thing to a screen reader, unless spoken updates are off. */
export function useAnnounce(): (text: string) => void {
  const [level] = useSpeech();
  return level === 'off' ? keepSilent : sayPolitely;
}

const keepSilent = () => {};
const sayPolitely = (text: string) => announce(text, 'polite');
