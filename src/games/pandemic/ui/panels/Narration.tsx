import { SkipForward } from 'lucide-react';
import { Button, useCompact, type Playback } from '../../../../ui';
import type { Seat } from '../../../core';
import { numbersOf, type Fact } from '../../rules';
import { Chip } from '../pieces';
import { useBoard } from '../context';
import { Briefing } from './Briefing';
import { iconOf, toneOf } from './log-marks';
import { Preview } from './Preview';
import styles from './Narration.module.css';

/** The latest infections, and every epidemic and outbreak since the viewer's own last draw. */
function Recap({ shown }: { shown: Fact[] }) {
  const { t, view, scene, viewer, isGuided, presentation } = useBoard();
  const isCompact = useCompact();
  // On a small screen the recap makes way once the player has begun to act.
  const isActing = scene.current === viewer && view.step === 'actions';
  if (isCompact && isActing && scene.actionsLeft < numbersOf(scene.players[scene.current]).actions)
    return <Preview shown={shown} />;
  const sinceDrawOf = (seat: Seat | null) =>
    shown.slice(
      shown.findLastIndex((fact) => fact.type === 'drew' && fact.seat === (seat ?? fact.seat)) + 1,
    );
  const citiesOf = (type: Fact['type']) => [
    ...new Set(
      sinceDrawOf(type === 'infectionCard' ? null : viewer).flatMap((fact) => {
        if (fact.type === 'bottomCard' && type === 'infectionCard') return [fact.card];
        return fact.type === type && 'city' in fact && fact.city ? [fact.city] : [];
      }),
    ),
  ];
  const challenges = sinceDrawOf(viewer).flatMap((fact) =>
    fact.type === 'strainCard' || fact.type === 'mutation' ? [fact.card] : [],
  );
  const groups = (['epidemic', 'infectionCard', 'outbreak'] as const).filter(
    (type) => citiesOf(type).length > 0,
  );
  return (
    <div className={styles.recap} data-testid="recap">
      {challenges.length > 0 && (
        <p data-type="epidemic">
          {t('board.recap.challenge')}
          {challenges.map((card, index) => (
            <Chip key={index} card={card} />
          ))}
        </p>
      )}
      {groups.map((type) => (
        <p key={type} data-type={type}>
          {t(`board.recap.${type}`)}
          {citiesOf(type).map((city, index) => (
            <Chip key={index} card={city} />
          ))}
        </p>
      ))}
      <Preview shown={shown} />
      {isCompact && !isGuided && !presentation && <Briefing />}
    </div>
  );
}

/** Says over the map what is being played back. Screen readers hear it from `useCommentary`. */
export function Narration({ playback }: { playback: Playback<Fact> }) {
  const { current, shown, pending, skip } = playback;
  const { t, words, viewer, presentation } = useBoard();
  const ownStep = current?.type === 'moved' && current.seat === viewer;
  if (!current || ownStep) return <Recap shown={shown} />;
  // Cubes land too fast to read about, so the sentence stays with what caused them.
  const headline = shown.findLast(({ type }) => type !== 'cubes') ?? current;
  return (
    <div className={styles.narration} data-tone={toneOf(headline)} data-testid="narration">
      {pending.length > 0 && presentation !== 'screen' && (
        <Button size="sm" icon={SkipForward} onPress={skip}>
          {t('board.skip')}
        </Button>
      )}
      <p aria-hidden>
        {iconOf(headline, 20)}
        {words.fact(headline)}
      </p>
    </div>
  );
}
