import { Pencil } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui';
import { NameField } from '../parts/NameField';
import { changeGroup } from './api';
import { FormDialog } from './FormDialog';
import { GroupNameField, useTypedName } from './GroupNameField';
import type { GroupProps } from './GroupPage';

export function RenameButton(props: GroupProps) {
  const { t } = useTranslation('groups');
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="quiet" size="sm" icon={Pencil} onPress={() => setOpen(true)}>
        {t('rename.open')}
      </Button>
      {isOpen && <RenameDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function RenameDialog({ group, reload, onClose }: GroupProps & { onClose(): void }) {
  const { t } = useTranslation('groups');
  const you = group.members.find(({ id }) => id === group.you)!;
  const [ofGroup, own] = [useTypedName(group.name, group.name), useTypedName(you.name, you.name)];
  const save = () =>
    changeGroup(group.id, 'rename', { name: ofGroup.name, playerName: own.name }).then(reload);
  return (
    <FormDialog
      title={t('rename.open')}
      submit={t('rename.submit')}
      onSubmit={save}
      onClose={onClose}
    >
      <GroupNameField {...ofGroup.field} />
      <NameField {...own.field} />
    </FormDialog>
  );
}
