import { useState } from 'react';
import type { GameTypes, Remark, Said, Seat, Translator, Words } from '../../games/core';
import { say } from '../../games/core';
import type { Assignment } from '../../games/core/talk';
import type { BoardProps } from '../board';
import type { Playback } from '../playback/usePlayback';
import { useOnChange } from '../useOnChange';
import type { Subject, TeamDefinition } from './definition';
import type { Mark } from './marks';
import { talkSoFar, withoutAdvice, type ShownTalk } from './shown-talk';
import { sayTask, stateOf, type Table } from './tasks';

/** What the team's dialog is about: a subject, a task, or whatever the player chooses in it. */
export type Topic<T extends GameTypes = GameTypes> =
  Subject<T> | ({ kind: 'task' } & Assignment<T>) | { kind: 'anything' };

/** The team's talk as this board shows it. Boards read this, and never `view.talk`. */
export interface Team<T extends GameTypes = GameTypes> extends ShownTalk<T> {
  table: Table;
  marks: Mark<T>[];
  /** False in a lesson, and in a replay that has no talk. */
  isShown: boolean;
  canSpeak: boolean;
  /** The topic of the open dialog. */
  topic: Topic<T> | null;
  open(topic: Topic<T>): void;
  close(): void;
  speak(...remarks: Remark<T>[]): void;
}

interface Surroundings<T extends GameTypes> extends Omit<BoardProps<T>, 'seat' | 'play'> {
  viewer: Seat | null;
  words: Words<T>;
  playback: Playback<T['fact']>;
  send: BoardProps<T>['play'];
}

/** Tells whether a remark arrived with or after a move that the playback has yet to finish. */
function useIsAhead<T extends GameTypes>({ view, journal, playback, missed }: Surroundings<T>) {
  const { lastId } = view.talk;
  const { cursor } = playback;
  const opened = missed?.from ?? view;
  const [arrivals, setArrivals] = useState([{ lastId: opened.talk.lastId, entry: -Infinity }]);
  let known = arrivals;
  if (lastId !== arrivals.at(-1)!.lastId) {
    const arrival = { lastId, entry: journal.at(-1)?.id ?? -Infinity };
    known = cursor ? [...arrivals, arrival] : [arrival];
    setArrivals(known);
  }
  const played = known.findLast(({ entry }) => !cursor || entry < cursor.entry) ?? known[0];
  return ({ id }: Said<T>) => id > played.lastId;
}

function marksOf<T extends GameTypes, W extends Words<T>>(
  definition: TeamDefinition<T, W>,
  { tasks, remarks }: ShownTalk<T>,
  table: Table,
  { view, words, translator }: { view: T['view']; words: Words<T>; translator: Translator },
): Mark<T>[] {
  const { t, nameOf } = translator;
  const ofTasks = tasks.flatMap((task): Mark<T> | [] => {
    const at = definition.placeOf(view, task);
    if (!at) return [];
    const state = stateOf(task, table);
    const text = sayTask(translator, words, task, table);
    const isTentative = state === 'asked' || state === 'proposed';
    return { at, seat: task.to, type: task.wish.type, isTentative, text };
  });
  const pings = remarks.flatMap(({ seat, remark }): Mark<T> | [] => {
    if (remark.kind !== 'ping') return [];
    const text = t('ui:team.pinged', { name: nameOf(seat) });
    return { at: remark.at, seat, type: 'ping', isTentative: false, text };
  });
  return [...ofTasks, ...pings];
}

const NO_TALK = { tasks: [], remarks: [] };

export function useTeam<T extends GameTypes, W extends Words<T>>(
  definition: TeamDefinition<T, W>,
  board: Surroundings<T>,
): Team<T> {
  const { view, viewer, seats, guide, presentation, hintsAllowed, send } = board;
  const [topic, setTopic] = useState<Topic<T> | null>(null);
  // Whoever is handed the device must not find the last player's question on it.
  useOnChange(viewer, () => setTopic(null));
  const isAhead = useIsAhead(board);

  const isShown = presentation === 'replay' ? view.talk.lastId > 0 : !guide;
  const canSpeak = isShown && viewer !== null && !view.result;
  const table = { viewer, isBot: (seat: Seat) => seats[seat].kind === 'bot', types: definition };
  const soFar = isShown ? talkSoFar(view.talk, isAhead, table) : NO_TALK;
  const { tasks, remarks } = hintsAllowed ? soFar : withoutAdvice(soFar, table);
  const talk = { remarks, tasks: view.result ? [] : tasks };

  return {
    ...talk,
    table,
    marks: view.result ? [] : marksOf(definition, talk, table, board),
    isShown,
    canSpeak,
    topic: canSpeak ? topic : null,
    open: setTopic,
    close: () => setTopic(null),
    speak(...remarks) {
      setTopic(null);
      const wishes = remarks.flatMap((remark) => (remark.kind === 'ask' && remark.wish) || []);
      const disclosures = wishes.flatMap(
        (wish) => definition.disclosures?.(view, viewer!, wish) ?? [],
      );
      void send(...disclosures, ...remarks.map((remark) => say(remark)));
    },
  };
}
