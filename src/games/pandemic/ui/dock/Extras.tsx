import { Keyboard, Layers, Megaphone, Settings2 } from 'lucide-react';
import { Button } from '../../../../ui';
import type { DialogName } from '../logic/selection';
import { useBoard } from '../context';
import styles from './Extras.module.css';

const PILES = [
  { pile: 'playerDiscard', key: 'd' },
  { pile: 'infectionDiscard', key: 'i' },
] as const;

/** What is needed only now and then: beside the hand, or on a phone with the team. */
export function Extras() {
  const { t, view, viewer, isGuided, isSlow, dispatch } = useBoard();
  const opens = (dialog: DialogName) =>
    ({
      variant: 'quiet',
      size: 'sm',
      onPress: () => dispatch({ type: 'dialog', dialog }),
    }) as const;
  return (
    <div className={styles.extras}>
      {PILES.map(({ pile, key }) => (
        <Button key={pile} icon={Layers} data-shortcut={key} {...opens(pile)}>
          {t(`board.pile.${pile}.title`)} <b>{view[pile].length}</b>
        </Button>
      ))}
      {viewer !== null && (
        <>
          {!isGuided && (
            <Button
              icon={Settings2}
              aria-label={t(isSlow ? 'board.orders.title' : 'board.settings.title')}
              {...opens('settings')}
            >
              {isSlow ? t('board.orders.title') : undefined}
            </Button>
          )}
          <Button
            icon={Keyboard}
            aria-label={t('ui:shortcuts.title')}
            data-shortcut="?"
            {...opens('keys')}
          />
          {!view.rules.openHands && (
            <Button
              icon={Megaphone}
              data-shortcut="a"
              aria-label={t('board.tell.title')}
              {...opens('tell')}
            />
          )}
        </>
      )}
    </div>
  );
}
