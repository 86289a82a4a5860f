import { Suspense, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog, type GameUi } from '../../ui';
import { Aside } from '../parts/Card';
import styles from '../parts/Prose.module.css';
import { titleOf } from '../parts/settings';

interface RulesDialogProps {
  game: GameUi;
  topic?: string;
  onClose(): void;
}

function RulesAt({ game, topic }: Omit<RulesDialogProps, 'onClose'>) {
  useEffect(() => {
    if (topic) document.getElementById(topic)?.scrollIntoView();
  }, [topic]);
  return (
    <article className={styles.prose} tabIndex={0}>
      <game.Rules />
    </article>
  );
}

export function RulesDialog({ game, topic, onClose }: RulesDialogProps) {
  const { t } = useTranslation();
  return (
    <Dialog size="lg" title={t('rules.title', { game: titleOf(t, game.name) })} onClose={onClose}>
      <Suspense fallback={<Aside>{t('loading')}</Aside>}>
        <RulesAt game={game} topic={topic} />
      </Suspense>
    </Dialog>
  );
}
