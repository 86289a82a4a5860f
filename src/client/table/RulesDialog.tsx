import { Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { isDraft, type MatchView } from '../../games/core/state';
import { Dialog, type GameUi, type Situation } from '../../ui';
import { Note } from '../parts/Card';
import styles from '../parts/Prose.module.css';
import { titleOf } from '../parts/settings';

interface RulesDialogProps {
  game: GameUi;
  topic?: string;
  /** Without a `topic`, the rules open at what matters most at this moment. */
  at?: Omit<Situation, 'view'> & { view: MatchView };
  onClose(): void;
}

export function RulesDialog({ game, topic, at, onClose }: RulesDialogProps) {
  const { t } = useTranslation();
  return (
    <Dialog size="lg" title={t('rules.title', { game: titleOf(t, game.name) })} onClose={onClose}>
      <Suspense fallback={<Note>{t('loading')}</Note>}>
        <article className={styles.prose}>
          {at && !isDraft(at.view) ? (
            <game.Rules topic={topic} at={{ ...at, view: at.view }} />
          ) : (
            <game.Rules topic={topic ?? (at && 'roles')} />
          )}
        </article>
      </Suspense>
    </Dialog>
  );
}
