import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Said } from '../../games/core';
import { MOST_DEEDS, type RemarkOf } from '../../games/core/talk';
import { sayDeeds, sayRemark } from '../../games/core/talk/words';
import { Button } from '../Button';
import { useShellContext, type ShellState } from '../shell/context';
import { roundChance } from './chance';
import { Replies } from './Replies';
import styles from './talk.module.css';
import { overrule, requestIn } from './tasks';

export const wordsOf = ({ translator, words, hintsAllowed }: ShellState, { remark }: Said) =>
  sayRemark(translator, words, remark, { showsChances: hintsAllowed });

/** An ending that the game itself brought about has no speaker. */
export const isSpoken = ({ remark }: Said) =>
  remark.kind !== 'ended' || ['withdrawn', 'better', 'forced', 'bound'].includes(remark.cause);

/** How the deeds compare with the best plan that lacks them. */
function Comparison({ remark: { chance, runnerUp, instead } }: { remark: RemarkOf<'explain'> }) {
  const { translator, words, hintsAllowed } = useShellContext();
  const { t } = useTranslation('ui');
  const [isOpen, setOpen] = useState(false);
  const sentences = [
    hintsAllowed &&
      chance !== null &&
      runnerUp !== null &&
      t('team.compared', { chance: roundChance(chance), runnerUp: roundChance(runnerUp) }),
    instead?.length && t('team.otherwise', { deeds: sayDeeds(translator, words, instead) }),
  ].filter(Boolean);
  if (sentences.length === 0) return null;
  return (
    <>
      <Button
        variant="bare"
        className={styles.more}
        aria-expanded={isOpen}
        onPress={() => setOpen(!isOpen)}
      >
        {t('team.details')}
      </Button>
      {isOpen && <span className={styles.detail}>{sentences.join(' ')}</span>}
    </>
  );
}

/** What the viewer can say back, if the remark calls for it. */
function Responses({ said }: { said: Said }) {
  const { viewer, team } = useShellContext();
  const { t } = useTranslation('ui');
  const { seat, remark } = said;
  const insistence = overrule(said, team.tasks, team.table);
  if (insistence)
    return (
      <Button size="sm" onPress={() => team.speak(insistence)}>
        {t('team.reply.anyway')}
      </Button>
    );
  if (remark.kind === 'inquire' && remark.to === viewer) {
    const wishes = team.tasks
      .filter(({ from, to, status }) => to === viewer && (status === 'promised' || from === viewer))
      .map(({ wish }) => wish)
      .slice(-MOST_DEEDS);
    return (
      <>
        <Button size="sm" onPress={() => team.open({ kind: 'seat', seat: viewer })}>
          {t('team.reply.choose')}
        </Button>
        <Button size="sm" onPress={() => team.speak({ kind: 'intend', to: seat, wishes })}>
          {t(wishes.length > 0 ? 'team.reply.asPlanned' : 'team.reply.undecided')}
        </Button>
      </>
    );
  }
  const request = requestIn(said, team.tasks);
  return request?.to === viewer && <Replies task={request} />;
}

export function RemarkLine({ said }: { said: Said }) {
  const board = useShellContext();
  const { seat, remark } = said;
  return (
    <div className={styles.remark} data-seat={seat} data-kind={remark.kind}>
      <p>
        {isSpoken(said) && <bdi className={styles.speaker}>{board.nameOf(seat)}</bdi>}{' '}
        {wordsOf(board, said)}{' '}
        {remark.kind === 'explain' && board.presentation !== 'screen' && (
          <Comparison remark={remark} />
        )}
      </p>
      <div className={styles.responses}>{board.team.canSpeak && <Responses said={said} />}</div>
    </div>
  );
}

/** Why a bot asks the viewer for consent. It belongs in the prompt. */
export function Justification() {
  const board = useShellContext();
  const said = board.team.remarks.findLast(
    ({ remark }) => remark.kind === 'justify' && remark.to === board.viewer,
  );
  return (
    said && (
      <span className={styles.justification} data-seat={said.seat} data-kind="justify">
        <bdi className={styles.speaker}>{board.nameOf(said.seat)}</bdi> {wordsOf(board, said)}
      </span>
    )
  );
}
