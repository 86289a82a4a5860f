import { useTranslation } from 'react-i18next';
import type { Draft } from '../../games/core';
import type { BoardProps, GameUi } from '../../ui';
import { Page } from '../parts/Page';
import { PageHeading } from '../parts/PageHeading';
import { titleOf } from '../parts/settings';
import { RoleDraft } from '../table/RoleDraft';

interface DraftingProps extends Pick<BoardProps, 'seats' | 'seat' | 'play' | 'menu'> {
  game: GameUi;
  draft: Draft;
}

export function Drafting({ game, seats, seat, draft, play, menu }: DraftingProps) {
  const { t } = useTranslation('local');
  const title = titleOf(t, game.name);
  return (
    <Page title={title} menu={menu}>
      <PageHeading
        title={title}
        status={seat === null ? '' : t('draft', { name: seats[seat].name })}
      />
      <RoleDraft session={{ game, seats, seat }} draft={draft} play={play} />
    </Page>
  );
}
