import { useRef } from 'react';
import { useCompact, useFocusRescue } from '../../../../ui';
import { HintButton, type Hints } from '../../../../ui/team';
import { pendingFollowUp, type Pandemic } from '../../rules';
import { CityCard } from '../panels/CityCard';
import { questionFor, type Question } from '../questions';
import { useBoard } from '../context';
import { ActionBar } from './ActionBar';
import styles from './Dock.module.css';
import { Extras } from './Extras';
import { Hand } from './Hand';
import { ConsentPrompt, DiscardPrompt, RequestPrompt, ToolPrompt, WindowPrompt } from './prompts';
import { Reorder } from './Reorder';

interface DockProps {
  /** The client is passing for the player. */
  passing: boolean;
  /** `null` at a table that has turned hints off. */
  hints: Hints<Pandemic> | null;
}

/** Others wait for these answers, so a city's card does not take their place. */
const URGENT: (Question['kind'] | undefined)[] = ['consent', 'discard', 'window'];

function Controls({ passing, hints }: DockProps) {
  const question = questionFor(useBoard(), passing);
  const hint = hints && <HintButton hints={hints} whyNot={null} />;
  switch (question?.kind) {
    case 'consent':
      return <ConsentPrompt text={question.text} />;
    case 'request':
      return <RequestPrompt text={question.text} />;
    case 'tool':
      return <ToolPrompt text={question.text} />;
    case 'discard':
      return <DiscardPrompt text={question.text} hint={hint} />;
    case 'window':
      return <WindowPrompt text={question.text} hint={hint} />;
    default:
      return <ActionBar hints={hints} />;
  }
}

export function Dock(props: DockProps) {
  const board = useBoard();
  const { t, view, viewer, selection, catchingUp, presentation, showsList } = board;
  const isCompact = useCompact();
  const dock = useRef<HTMLDivElement>(null);
  useFocusRescue(dock);

  // Where there is little room, a city's choices go here, so that they cover none of the route.
  const city = isCompact || showsList ? selection.city : null;
  const followUp = catchingUp ? null : pendingFollowUp(view);
  const isUrgent = URGENT.includes(questionFor(board, props.passing)?.kind);
  // A phone has no room for both hints and the hand.
  const isAdvised = isCompact && !!props.hints && props.hints.status !== 'closed';
  const isIdle = presentation === 'screen' || (presentation === 'replay' && isCompact);
  if (isIdle && !followUp && !city) return null;
  return (
    <div ref={dock} className={styles.dock} tabIndex={-1}>
      {city && <CityCard key={city} city={city} open className={styles.city} />}
      {followUp && <Reorder key={followUp.cards.join()} {...followUp} />}
      <div className={styles.dock} hidden={!!followUp || isAdvised || (!!city && !isUrgent)}>
        {viewer !== null && <Controls {...props} />}
        <div className={styles.handRow}>
          {viewer !== null && <Hand />}
          {viewer === null && !presentation && (
            <p className={styles.remark}>{t('board.hand.spectating')}</p>
          )}
          {!isCompact && <Extras />}
        </div>
      </div>
    </div>
  );
}
