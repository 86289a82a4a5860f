// What a table offers: its group, and the deletion of its finished game.
import { Trash2, UsersRound } from 'lucide-react';
import { Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import type { HeldSeat, TableInfo } from '../../protocol';
import { Button } from '../../ui';
import { ConfirmedButton } from '../parts/ConfirmedButton';
import { createGroupAt, deleteGame } from './api';
import { FormDialog } from './FormDialog';
import { GroupNameField, useTypedName } from './GroupNameField';
import styles from './groups.module.css';
import { groupPath } from './paths';

interface SeatedProps {
  table: TableInfo;
  held: HeldSeat;
}

function Buttons({ table: { groupID, finished }, held }: SeatedProps) {
  const { t } = useTranslation('groups');
  const [, navigate] = useLocation();
  const [isFounding, setFounding] = useState(false);
  const group = useTypedName(t('unnamed'));
  return (
    <div className={styles.atTable}>
      <Button
        variant="quiet"
        size="sm"
        icon={UsersRound}
        onPress={() => (groupID ? navigate(groupPath(groupID)) : setFounding(true))}
      >
        {t(groupID ? 'fromTable.visit' : 'fromTable.open')}
      </Button>
      {finished && (
        <ConfirmedButton
          icon={Trash2}
          topic="groups:deleteGame"
          words={{ context: groupID && 'group' }}
          action={() => deleteGame(held).then(() => navigate('/', { replace: true }))}
        >
          {t('deleteGame.open')}
        </ConfirmedButton>
      )}
      {isFounding && (
        <FormDialog
          title={t('fromTable.open')}
          submit={t('new.submit')}
          onSubmit={async () => navigate(await createGroupAt(held, group.name))}
          onClose={() => setFounding(false)}
        >
          <p>{t('fromTable.text')}</p>
          <GroupNameField {...group.field} />
        </FormDialog>
      )}
    </div>
  );
}

/** With its own `Suspense`, so that the board stays in sight while these words load. */
export const TableButtons = (props: SeatedProps) => (
  <Suspense>
    <Buttons {...props} />
  </Suspense>
);
