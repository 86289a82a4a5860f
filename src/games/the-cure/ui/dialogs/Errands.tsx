import { Button, Dialog } from '../../../../ui';
import type { Color, Seat } from '../../../core';
import { cureBonus, cureChance, MOST_DICE, readyDice, samplesOf } from '../../rules';
import { InfectionDie } from '../art/Dice';
import { giftsOf } from '../logic/coach';
import { percent } from '../logic/percent';
import type { Errand } from '../logic/selection';
import { RoleGuide } from '../RoleGuide';
import { useTable } from '../table';
import styles from './Dialogs.module.css';
import { EventDialog } from './EventDialog';
import { colorsOf, DiceForm, PawnForm } from './forms';

function GiveDialog({ seat, onClose }: { seat: Seat; onClose(): void }) {
  const { view, control, say } = useTable();
  const giver = view.players[seat];
  return (
    <Dialog title={say('board.tray.give')} onClose={onClose}>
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

/** Asks before a turn ends with a cure untried, or a cure is tried with dice unspent. */
function CureWarning({
  kind,
  color,
  onClose,
}: {
  kind: 'earlyCure' | 'untriedCure';
  color: Color;
  onClose(): void;
}) {
  const { view, control, say } = useTable();
  const player = view.players[view.current];
  const chance = percent(cureChance(color, samplesOf(player, color), cureBonus(player.role)));
  return (
    <Dialog
      size="sm"
      title={say(`errand.${kind}.title`)}
      onClose={onClose}
      footer={
        <>
          <Button {...(kind === 'earlyCure' ? { onPress: onClose } : control({ name: 'endTurn' }))}>
            {say(`errand.${kind}.other`)}
          </Button>
          <Button variant="primary" autoFocus {...control({ name: 'findCure', color })}>
            {say('errand.tryCure')}
          </Button>
        </>
      }
    >
      <p>{say(`errand.${kind}.text`, { color, chance, count: readyDice(view).length })}</p>
    </Dialog>
  );
}

export function Errands({ errand }: { errand: Errand }) {
  const { view, seat, dispatch, say, words } = useTable();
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
          build={(where) => ({ name: 'helicopter', die: errand.die, ...where })}
        />
      );
    case 'contain':
      return (
        <DiceForm
          {...wordsFor('contain')}
          places={['center']}
          most={MOST_DICE.contain}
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
      return <GiveDialog seat={seat!} onClose={close} />;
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
    default:
      return <CureWarning {...errand} onClose={close} />;
  }
}
