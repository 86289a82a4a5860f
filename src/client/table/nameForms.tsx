import type { FormEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { Button, type ButtonProps } from '../../ui';
import { joinTable, renameSeat } from '../api';
import type { HeldSeat } from '../../protocol';
import { useRememberedSeat } from '../stored-seats';
import styles from '../parts/Field.module.css';
import { Note } from '../parts/Card';
import { NameField, useName } from '../parts/NameField';
import { useIsRemoved } from '../removals';
import { useAction } from '../useAction';
import { takeSeatBack } from '../seat-sync';
import type { TableSession } from './session';

function NameForm({ onName, ...button }: ButtonProps & { onName(name: string): Promise<void> }) {
  const name = useName();
  const { run } = useAction();
  function submit(event: FormEvent) {
    event.preventDefault();
    void run(() => onName(name.commit()));
  }
  return (
    <form className={styles.row} onSubmit={submit}>
      <NameField {...name.field} />
      <Button type="submit" {...button} />
    </form>
  );
}

export function JoinForm({ session: { table, isScreen } }: { session: TableSession }) {
  const { t } = useTranslation();
  const isRemoved = useIsRemoved(table);
  const remembered = useRememberedSeat(table.matchID);
  const { run } = useAction();
  if (isRemoved || isScreen || table.finished) return null;
  if (remembered?.isInvited) {
    return (
      <Button variant="primary" onPress={() => run(() => takeSeatBack(remembered))}>
        {t(table.groupID ? 'seats.join' : 'rematch.accept')}
      </Button>
    );
  }
  if (table.seats.every(({ name }) => name)) return null;
  // A link in a group's chat often opens in a browser other than the player's own.
  return (
    <>
      {table.seats.some(({ keptFor }) => keptFor) && (
        <Note>
          {t('table:kept.elsewhere')} <Link href="/me">{t('table:kept.recover')}</Link>
        </Note>
      )}
      {table.seats.some(({ name, keptFor }) => !name && !keptFor) && (
        <NameForm variant="primary" onName={(name) => joinTable(table, name)}>
          {t('seats.join')}
        </NameForm>
      )}
    </>
  );
}

export function RenameForm({ game, held }: { game: string; held: HeldSeat }) {
  const { t } = useTranslation();
  return <NameForm onName={(name) => renameSeat(game, held, name)}>{t('seats.rename')}</NameForm>;
}
