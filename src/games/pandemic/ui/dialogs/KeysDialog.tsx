import { ShortcutsDialog } from '../../../../ui';
import { useBoard } from '../context';

const ACTION_KEYS = {
  G: 'travel',
  T: 'treat',
  B: 'build',
  S: 'share',
  C: 'cure',
  U: 'undo',
  E: 'end',
};
const OTHER_KEYS = {
  H: 'hint',
  M: 'ask',
  '1 – 9': 'card',
  P: 'pass',
  Y: 'yes',
  N: 'no',
  A: 'tell',
  'D, I': 'piles',
  F: 'effects',
  O: 'odds',
  L: 'list',
  '← ↑ → ↓': 'cursor',
  '⇧ ← ↑ → ↓': 'pan',
  '+ − 0': 'zoom',
  Esc: 'cancel',
  '?': 'help',
};

export function KeysDialog() {
  const { t, dispatch } = useBoard();
  const rows = (keys: object, group: string) =>
    Object.entries(keys).map(([keys, name]) => ({ keys, does: t(`board.${group}.${name}`) }));
  return (
    <ShortcutsDialog
      rows={[
        ...rows(ACTION_KEYS, 'action'),
        { keys: 'W, V', does: t('what-if:keys') },
        ...rows(OTHER_KEYS, 'keys'),
      ]}
      onClose={() => dispatch({ type: 'cancel' })}
    />
  );
}
