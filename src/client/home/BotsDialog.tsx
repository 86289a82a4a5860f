import { useTranslation } from 'react-i18next';
import { Button, Dialog, type GameUi } from '../../ui';
import { isKept } from '../parts/last-table';
import { settingsOf } from '../parts/settings';
import { useTableChoices } from '../parts/useTableChoices';
import styles from './NewTableDialog.module.css';

interface BotsDialogProps {
  game: GameUi;
  /** Called once the new settings are the remembered ones. */
  onPlay(): void;
  onClose(): void;
}

/** Changes the settings that "Play with bots" remembers. */
export default function BotsDialog({ game, onPlay, onClose }: BotsDialogProps) {
  const { t } = useTranslation();
  const settings = settingsOf(game).filter(({ key }) => isKept(game, key));
  const { commit, fields } = useTableChoices(game, { settings });

  function play() {
    commit();
    onPlay();
  }

  return (
    <Dialog
      size="lg"
      title={t('home.lastTable.title')}
      onClose={onClose}
      footer={
        <>
          <Button variant="quiet" onPress={onClose}>
            {t('cancel')}
          </Button>
          <Button variant="primary" onPress={play}>
            {t('home.playWithBots')}
          </Button>
        </>
      }
    >
      <div className={styles.form}>{fields}</div>
    </Dialog>
  );
}
