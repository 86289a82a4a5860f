import { useId, useState, type FormEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, Choice, Dialog, type GameUi } from '../../ui';
import type { NewTable } from '../lobby';
import { NameField, useName } from '../parts/NameField';
import { SettingChoice } from '../parts/SettingChoice';
import { seatCounts, settingsOf, titleOf } from '../parts/settings';
import styles from './NewTableDialog.module.css';

interface NewTableDialogProps {
  game: GameUi;
  onOpen(table: NewTable, name: string): void;
  onClose(): void;
}

export default function NewTableDialog({ game, onOpen, onClose }: NewTableDialogProps) {
  const { t } = useTranslation();
  const formId = useId();
  const name = useName();
  const settings = settingsOf(game);
  const [numPlayers, setNumPlayers] = useState(game.seats.min);
  const [unlisted, setUnlisted] = useState(true);
  const [setupData, setSetupData] = useState(() =>
    Object.fromEntries(settings.map((setting) => [setting.key, setting.default])),
  );

  function submit(event: FormEvent) {
    event.preventDefault();
    onOpen({ numPlayers, unlisted, setupData }, name.settle());
  }

  return (
    <Dialog
      size="lg"
      title={t('newTable.title', { game: titleOf(t, game.name) })}
      onClose={onClose}
      footer={
        <>
          <Button variant="quiet" onPress={onClose}>
            {t('cancel')}
          </Button>
          <Button variant="primary" type="submit" form={formId}>
            {t('newTable.submit')}
          </Button>
        </>
      }
    >
      <form id={formId} className={styles.form} onSubmit={submit}>
        <NameField {...name.field} />
        <Choice
          label={t('newTable.players')}
          help={t('newTable.playersHelp')}
          options={seatCounts(game).map((value) => ({ value, label: value }))}
          value={numPlayers}
          onChange={setNumPlayers}
        />
        {settings.map((setting) => (
          <SettingChoice
            key={setting.key}
            setting={setting}
            value={setupData[setting.key]}
            onChange={(value) => setSetupData({ ...setupData, [setting.key]: value })}
          />
        ))}
        <Choice
          label={t('newTable.access')}
          help={t('newTable.accessHelp')}
          options={[
            { value: true, label: t('newTable.private') },
            { value: false, label: t('newTable.public') },
          ]}
          value={unlisted}
          onChange={setUnlisted}
        />
      </form>
    </Dialog>
  );
}
