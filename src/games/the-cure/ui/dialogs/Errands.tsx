import { Button, Dialog, ShortcutsDialog } from '../../../../ui';
import { percent } from '../../../../ui/team/chance';
import type { Seat } from '../../../core';
import { cureBonus, cureChance, inputOf, samplesOf } from '../../rules';
import { InfectionDie } from '../art/Dice';
import { giftsOf } from '../logic/coach';
import type { Errand } from '../logic/selection';
import { RoleGuide } from '../RoleGuide';
import { useBoard } from '../context';
import styles from './Dialogs.module.css';
import { EventDialog } from './EventDialog';
import { colorsOf, DiceForm, PawnForm } from './forms';
import { WarningDialog } from './Warnings';

function GiveDialog({ seat, onClose }: { seat: Seat; onClose(): void }) {
  const { view, control, say } = useBoard();
  const giver = view.players[seat];
  return (
    <Dialog title={say('board.dock.give')} onClose={onClose}>
      <div className={styles.form}>
        <p>{say('errand.giveNote', { context: giver.role })}</p>
        {giftsOf(view, seat).map((gift) => {
          const { color, to } = gift;
          const count = samplesOf(giver, color);
          const pooled = count + samplesOf(view.players[to], color);
          const chance = percent(cureChance(color, pooled, cureBonus(view.players[to].role)));
          return (
            <Button key={`${color} ${to}`} className={styles.gift} {...control(gift)}>
              <InfectionDie color={color} />
              {say('errand.gift', { count, color, other: to })}
              <small>{say('errand.giftOutlook', { pooled, chance })}</small>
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
  odds: 'O',
  list: 'L',
  help: '?',
};

export function Errands({ errand }: { errand: Errand }) {
  const { view, viewer, dispatch, say, words } = useBoard();
  const close = () => dispatch({ type: 'close' });
  const wordsFor = (face: 'helicopter' | 'contain' | 'cross') => ({
    title: words.face(face),
    effect: say(`face.${face}.effect`),
    confirm: say(`errand.confirm.${face}`),
  });

  switch (errand.kind) {
    case 'event':
      return <EventDialog event={errand.event} />;
    case 'helicopter':
      return (
        <PawnForm
          {...wordsFor('helicopter')}
          flight={errand.flight}
          build={(where) => ({ name: 'helicopter', die: errand.die, ...where })}
        />
      );
    case 'contain':
      return (
        <DiceForm
          {...wordsFor('contain')}
          places={['center']}
          most={inputOf({ name: 'contain' }, 'centerDice')!.most!}
          build={(dice) => ({ name: 'contain', die: errand.die, colors: colorsOf(dice) })}
        />
      );
    case 'cross':
      return (
        <DiceForm
          {...wordsFor('cross')}
          places={[view.players[view.current].region, 'center']}
          most={1}
          build={([{ at, color }]) => ({
            name: 'cross',
            die: errand.die,
            color,
            from: at === 'center' ? at : 'region',
          })}
        />
      );
    case 'give':
      return <GiveDialog seat={viewer!} onClose={close} />;
    case 'role':
      return (
        <Dialog
          title={say('errand.role', { seat: errand.seat, role: view.players[errand.seat].role })}
          onClose={close}
        >
          <div data-seat={errand.seat}>
            <RoleGuide role={view.players[errand.seat].role} />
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
      return <WarningDialog move={errand.move} />;
  }
}
