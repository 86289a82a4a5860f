import { Shuffle } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { RANDOM_ROLE, type Draft } from '../../games/core';
import { whyDraftMoveIllegal } from '../../games/core/draft';
import { phrase } from '../../games/core/words';
import { Button, Choice, SeatName, type BoardProps } from '../../ui';
import { Note, Card } from '../parts/Card';
import styles from './RoleDraft.module.css';
import type { TableSession } from './session';

interface RoleDraftProps {
  session: Pick<TableSession, 'game' | 'seats' | 'seat'>;
  draft: Draft;
  play: BoardProps['play'];
}

export function RoleDraft({ session: { game, seats, seat }, draft, play }: RoleDraftProps) {
  const { t } = useTranslation();
  const { t: tGame } = useTranslation(game.name);
  const context = game.roleContext?.(draft.options);
  const myPick = seat === null ? null : draft.picks[seat];

  function whyNot(role: string) {
    if (seat === null) return t('draft.notSeated');
    const refusal = whyDraftMoveIllegal(draft, seat, { name: 'chooseRole', role });
    const translator = { t: tGame, nameOf: (other: number) => seats[other].name };
    return refusal && phrase(translator, {}, `refusal.${refusal.code}`, refusal.params);
  }

  function roleCard(role: string) {
    const isRandom = role === RANDOM_ROLE;
    const wordsAt = isRandom ? 'draft.random' : `${game.name}:role.${role}`;
    const holders = seats.flatMap((_, other) => (draft.picks[other] === role ? [other] : []));
    const holder = isRandom ? holders.find((other) => other === seat) : holders[0];
    return (
      <Button
        key={role}
        variant="bare"
        className={styles.role}
        data-seat={holder}
        selected={myPick === role}
        whyNot={whyNot(role)}
        onPress={() => play({ name: 'chooseRole', role })}
      >
        <span className={styles.symbol}>
          {isRandom ? <Shuffle size={24} aria-hidden /> : <game.RoleSymbol role={role} size={26} />}
        </span>
        <span className={styles.name}>
          <strong>{t(`${wordsAt}.name`)}</strong>
          {holder !== undefined && <SeatName info={seats[holder]} />}
        </span>
        <span className={styles.power}>{t(`${wordsAt}.power`, { context })}</span>
      </Button>
    );
  }

  return (
    <Card title={t('draft.title')} actions={<Note>{t('draft.help')}</Note>}>
      {draft.mayChooseStarter && seat !== null && (
        <Choice
          label={t('draft.starter')}
          options={[
            { value: null, label: t('draft.anyStarter') },
            ...seats.map(({ name }, value) => ({ value, label: name })),
          ]}
          value={draft.starter}
          onChange={(starter) => play({ name: 'chooseStarter', seat: starter })}
        />
      )}
      <div className={styles.roles}>{[...draft.roles, RANDOM_ROLE].map(roleCard)}</div>
    </Card>
  );
}
