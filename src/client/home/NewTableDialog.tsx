import { useId, useState, type FormEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, Choice, Dialog, type GameUi } from '../../ui';
import type { NewTable } from '../api';
import { NameField, useName } from '../parts/NameField';
import { titleOf } from '../parts/settings';
import { useTableChoices } from '../parts/useTableChoices';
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
  const { commit, fields } = useTableChoices(game, { mayBeSlow: true });
  const [unlisted, setUnlisted] = useState(true);

  function submit(event: FormEvent) {
    event.preventDefault();
    onOpen({ ...commit(), unlisted }, name.commit());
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
        {fields}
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
