import { ArrowRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button, Dialog } from '../../../../ui';
import { REGION_LIMIT } from '../../rules';
import { FaceTile, InfectionDie } from '../art/Dice';
import { SYMBOLS } from '../art/drawings';
import { Icon } from '../art/Icon';
import { RoleGuide } from '../RoleGuide';
import { useBoard } from '../context';
import styles from './Dialogs.module.css';

const PAGES = ['goal', 'dice', 'danger', 'role'] as const;

/** A few pictures with captions, each leading to the next. */
function Strip({ page, frames }: { page: string; frames: ReactNode[] }) {
  const { say } = useBoard();
  return (
    <ol className={styles.strip}>
      {frames.map((frame, index) => (
        <li key={index}>
          <div>{frame}</div>
          <b>{say(`intro.${page}.${index + 1}.name`)}</b>
          {say(`intro.${page}.${index + 1}.text`)}
        </li>
      ))}
    </ol>
  );
}

const THEN = <ArrowRight size={18} aria-hidden />;

const FRAMES = {
  goal: [
    <>
      <FaceTile face="treat" />
      {THEN}
      <InfectionDie color="red" />
    </>,
    <>
      <FaceTile face="sample" />
      {THEN}
      <InfectionDie color="red" />
    </>,
    ([6, 4, 4] as const).map((pips, index) => <InfectionDie key={index} color="red" pips={pips} />),
  ],
  dice: [
    (['sail', 'fly', 'treat'] as const).map((face) => <FaceTile key={face} face={face} />),
    <>
      <FaceTile face="sail" />
      {THEN}
      <FaceTile face="sample" />
    </>,
    <>
      <FaceTile face="biohazard" />
      {THEN}
      <Icon drawing={SYMBOLS.epidemic} size={32} />
    </>,
  ],
  danger: [
    <>
      <InfectionDie color="blue" pips={2} />
      <InfectionDie color="yellow" pips={5} />
      <InfectionDie color="black" pips={0} />
    </>,
    <>
      {Array.from({ length: REGION_LIMIT }, (_, die) => (
        <InfectionDie key={die} color="blue" />
      ))}
      <Icon drawing={SYMBOLS.outbreak} size={28} />
    </>,
    <>
      <Icon drawing={SYMBOLS.epidemic} size={32} />
      <Icon drawing={SYMBOLS.outbreak} size={32} />
      <Icon drawing={SYMBOLS.bag} size={32} />
    </>,
  ],
};

export function Introduction({ onClose }: { onClose(): void }) {
  const { view, viewer, openRules, say } = useBoard();
  const [index, setIndex] = useState(0);
  const pages = PAGES.filter((page) => page !== 'role' || viewer !== null);
  const [page, isLast] = [pages[index], index === pages.length - 1];
  const { role } = view.players[viewer ?? view.current];
  return (
    <Dialog
      size="lg"
      priority="low"
      title={say(`intro.${page}.title`, { role })}
      onClose={onClose}
      data-testid="introduction"
      footer={
        <>
          <span className={styles.progress}>
            {say('intro.progress', { page: index + 1, pages: pages.length })}
          </span>
          {isLast ? (
            <Button
              variant="quiet"
              onPress={() => {
                onClose();
                openRules();
              }}
            >
              {say('intro.rules')}
            </Button>
          ) : (
            <Button variant="quiet" onPress={onClose}>
              {say('intro.skip')}
            </Button>
          )}
          {index > 0 && <Button onPress={() => setIndex(index - 1)}>{say('intro.back')}</Button>}
          <Button
            variant="primary"
            autoFocus
            onPress={isLast ? onClose : () => setIndex(index + 1)}
          >
            {say(isLast ? 'intro.done' : 'intro.next')}
          </Button>
        </>
      }
    >
      <div className={styles.form} data-seat={viewer ?? 0} aria-live="polite">
        {page === 'role' ? (
          <RoleGuide role={role} />
        ) : (
          <>
            <p>{say(`intro.${page}.lead`)}</p>
            <Strip page={page} frames={FRAMES[page]} />
          </>
        )}
      </div>
    </Dialog>
  );
}
