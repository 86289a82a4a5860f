import { Lock } from 'lucide-react';
import { Button, spotlit } from '../../../../ui';
import { freeDice, lockedDice, type PlayerDie } from '../../rules';
import { cssVars, Cube, RoleFaces } from '../art/Dice';
import RoleSymbol from '../art/RoleSymbol';
import { diceToToggle } from '../logic/spotlight';
import { useBoard } from '../context';
import styles from './Hand.module.css';

function Die({ die, face, status }: PlayerDie & { die: number }) {
  const board = useBoard();
  const { scene, view, fact, factsShown, catchingUp, picked, spotlight } = board;
  const { isDisplay, dispatch, say, words } = board;
  const tumbling = fact?.type === 'rolled' && fact.dice.some((thrown) => thrown.die === die);
  const left = !catchingUp && view.treating?.die === die ? view.treating.left : 0;
  const caption = left
    ? say('board.dock.left', { count: left })
    : status === 'ready' || status === 'threat'
      ? words.face(face)
      : say(`board.dock.${status}`);
  const whyNot = catchingUp
    ? say('board.catchingUp')
    : left
      ? say('coach.treating.do', { count: left })
      : board.whyNot({ name: 'reroll', dice: [die] });
  const look = {
    className: styles.die,
    style: cssVars({ '--order': die }),
    'data-status': left ? 'ready' : status,
    'aria-label': say('board.dock.die', { number: die + 1, face, context: status }),
  };
  const contents = (
    <>
      <Cube
        key={tumbling ? factsShown : 0}
        role={scene.players[scene.current].role}
        face={face}
        tumbling={tumbling}
      />
      <small key={`caption ${tumbling && factsShown}`} data-late={tumbling || undefined}>
        {caption}
      </small>
    </>
  );
  if (isDisplay)
    return (
      <span {...look} role="img">
        {contents}
      </span>
    );
  return (
    <Button
      variant="bare"
      {...look}
      {...spotlit(diceToToggle(view, picked, spotlight).includes(die))}
      data-shortcut={String(die + 1)}
      selected={picked.includes(die)}
      whyNot={whyNot}
      onPress={() => dispatch({ type: 'toggle', die })}
    >
      {contents}
    </Button>
  );
}

/** The current player's dice, thrown or waiting, and the six faces that each can show. */
export function Hand() {
  const { scene, say } = useBoard();
  const { current, dice } = scene;
  const { role } = scene.players[current];
  const waiting = dice.length ? 0 : freeDice(scene, current);
  const lockedBefore =
    lockedDice(scene, current) - dice.filter(({ status }) => status === 'locked').length;
  return (
    <div className={styles.hand} data-seat={current}>
      <div className={styles.dice}>
        {dice.map((state, die) => (
          <Die key={die} die={die} {...state} />
        ))}
        {Array.from({ length: waiting }, (_, die) => (
          <span key={`waiting ${die}`} className={styles.die}>
            <span className={styles.blank}>
              <RoleSymbol role={role} />
            </span>
          </span>
        ))}
        {Array.from({ length: lockedBefore }, (_, die) => (
          <span
            key={`locked ${die}`}
            className={styles.die}
            data-status="away"
            title={say('refusal.die.locked')}
          >
            <span className={styles.blank}>
              <Lock size={18} aria-hidden />
            </span>
            <small>{say('board.dock.locked')}</small>
          </span>
        ))}
      </div>
      <div className={styles.sides}>
        {say('board.dock.sides', { role })}
        <RoleFaces role={role} />
      </div>
    </div>
  );
}
