import { Button, Dialog, ShortcutsDialog } from '../../../../ui';
import { AskOptions } from '../../../../ui/team';
import { percent } from '../../../../ui/team/chance';
import type { Seat } from '../../../core';
import { cureBonus, cureChance, samplesOf } from '../../rules';
import { InfectionDie } from '../art/Dice';
import { giftsOf } from '../logic/coach';
import type { DialogRequest } from '../logic/selection';
import { RoleGuide } from '../RoleGuide';
import { useBoard } from '../context';
import { seatSubject } from '../team/subjects';
import styles from './Dialogs.module.css';
import { PickerDialog } from './PickerDialog';
import { WarningDialog } from './Warnings';

function GiveDialog({ seat, onClose }: { seat: Seat; onClose(): void }) {
  const { view, control, say } = useBoard();
  const giver = view.players[seat];
  return (
    <Dialog title={say('board.dock.give')} onClose={onClose}>
      <div className={styles.form}>
        <p>{say('dialog.giveNote', { context: giver.role })}</p>
        {giftsOf(view, seat).map((gift) => {
          const { color, to } = gift;
          const count = samplesOf(giver, color);
          const pooled = count + samplesOf(view.players[to], color);
          const chance = percent(cureChance(color, pooled, cureBonus(view.players[to].role)));
          return (
            <Button key={`${color} ${to}`} className={styles.gift} {...control(gift)}>
              <InfectionDie color={color} />
              {say('dialog.gift', { count, color, other: to })}
              <small>{say('dialog.giftChance', { pooled, chance })}</small>
            </Button>
          );
        })}
      </div>
    </Dialog>
  );
}

/** The shortcuts, by their words under `keys.does`. The names of longer keys are under `keys.name`. */
const KEYS = {
  tab: null,
  enter: null,
  escape: null,
  pick: '1–7',
  roll: 'R',
  give: 'G',
  cure: 'C',
  end: 'E',
  undo: 'U',
  skip: 'S',
  hint: 'H',
  whatIf: 'W, V',
  ask: 'M',
  odds: 'O',
  list: 'L',
  help: '?',
};

export function Dialogs({ dialog }: { dialog: DialogRequest }) {
  const { view, viewer, dispatch, say } = useBoard();
  const close = () => dispatch({ type: 'close' });

  switch (dialog.kind) {
    case 'picker':
      return <PickerDialog {...dialog} />;
    case 'give':
      return <GiveDialog seat={viewer!} onClose={close} />;
    case 'role':
      return (
        <Dialog
          title={say('dialog.role', { seat: dialog.seat, role: view.players[dialog.seat].role })}
          onClose={close}
        >
          <div className={styles.form} data-seat={dialog.seat}>
            <RoleGuide role={view.players[dialog.seat].role} />
            <AskOptions subject={seatSubject(dialog.seat)} onDone={close} />
          </div>
        </Dialog>
      );
    case 'keys': {
      const rows = Object.entries(KEYS).map(([id, key]) => ({
        keys: key ?? say(`keys.name.${id}`),
        does: say(`keys.does.${id}`),
      }));
      return <ShortcutsDialog rows={rows} onClose={close} />;
    }
    case 'warning':
      return <WarningDialog move={dialog.move} />;
  }
}
