import { useEffect, type ReactNode } from 'react';
import { Button, Dialog } from '../../../../ui';
import { percent } from '../../../../ui/team/chance';
import { cureBonus, cureChance, readyDice, samplesOf, type Move } from '../../rules';
import { InfectionDie } from '../art/Dice';
import { adviceOnBiohazard, adviceOnShortBag } from '../logic/coach';
import { curePlansFor } from '../logic/cure-plans';
import { treatsLeft, warningBefore, type Warning } from '../logic/warnings';
import { useBoard } from '../context';
import styles from './Dialogs.module.css';

interface QuestionProps {
  title: string;
  /** The move that is held back. */
  move: Move;
  /** The button that Enter presses. With neither, it is among the children. */
  main?: 'move' | 'back';
  children: ReactNode;
}

function Question({ title, move, main, children }: QuestionProps) {
  const { dispatch, play, say } = useBoard();
  const close = () => dispatch({ type: 'close' });
  const look = (button: QuestionProps['main']) =>
    main === button ? ({ variant: 'primary', autoFocus: true } as const) : {};
  return (
    <Dialog
      title={title}
      onClose={close}
      footer={
        <>
          <Button {...look('back')} onPress={close}>
            {say('warning.back')}
          </Button>
          <Button {...look('move')} onPress={() => play(move)}>
            {say('warning.anyway', { context: move.name })}
          </Button>
        </>
      }
    >
      <div className={styles.form}>{children}</div>
    </Dialog>
  );
}

/** Before a turn ends on a short bag, or a move gives up the way out of that. */
function Loss({ move }: { move: Move }) {
  const { view, play, phrase, say } = useBoard();
  const advice = adviceOnShortBag(view);
  const { moves = [] } = advice;
  const said = phrase(advice);
  return (
    <Question
      title={say('warning.loss.title', { context: move.name })}
      move={move}
      main={moves.length ? undefined : 'back'}
    >
      <p>
        {said.do} {said.why}
      </p>
      {moves.length > 0 && (
        <Button variant="primary" autoFocus onPress={() => play(...moves)}>
          {say('warning.loss.play')}
        </Button>
      )}
    </Question>
  );
}

function FatalBiohazard({ move }: { move: Move }) {
  const { view, phrase, say } = useBoard();
  return (
    <Question title={say('warning.fatalBiohazard')} move={move} main="back">
      <p>{phrase(adviceOnBiohazard(view)).why}</p>
    </Question>
  );
}

/** Before a cure is tried with dice unspent, or a try or a reroll cuts a run of treats short. */
function Forfeit({ move }: { move: Move }) {
  const { view, say } = useBoard();
  const player = view.players[view.current];
  const color = move.name === 'findCure' ? move.color : null;
  const [dice, treats] = [readyDice(view).length, treatsLeft(view)];
  return (
    <Question title={say('warning.unspent')} move={move} main="move">
      {color && dice > 0 && (
        <p>
          {say('warning.dice', {
            color,
            chance: percent(cureChance(color, samplesOf(player, color), cureBonus(player.role))),
            count: dice,
          })}
        </p>
      )}
      {treats > 0 && <p>{say('warning.treats', { count: treats })}</p>}
    </Question>
  );
}

/** Before a turn ends with a cure in reach. It offers the moves toward it. */
function CurePlans({ move }: { move: Move }) {
  const { view, play, say } = useBoard();
  return (
    <Question title={say('dialog.curePlans.title')} move={move}>
      <p>{say('dialog.curePlans.text')}</p>
      {curePlansFor(view, view.current).map(({ color, collects, holder, chance, moves }, index) => {
        const way = holder === view.current ? 'try' : 'give';
        const params = { color, count: collects, other: holder, chance: percent(chance) };
        return (
          <Button
            key={index}
            variant={index === 0 ? 'primary' : 'secondary'}
            className={styles.gift}
            autoFocus={index === 0}
            onPress={() => play(...moves)}
          >
            <InfectionDie color={color} />
            <span>{say(`dialog.curePlans.${way}${collects ? 'More' : ''}`, params)}</span>
            <small>{say(`dialog.curePlans.${way}Chance`, params)}</small>
          </Button>
        );
      })}
    </Question>
  );
}

/** Before a turn ends with a die that could still take one out of the player's region. */
function TreatLeft({ move }: { move: Move }) {
  const { view, say } = useBoard();
  return (
    <Question title={say('warning.unspent')} move={move} main="move">
      <p>{say('warning.treatLeft', { region: view.players[view.current].region })}</p>
    </Question>
  );
}

const DIALOGS: Record<Warning, (move: Move) => ReactNode> = {
  loss: (move) => <Loss move={move} />,
  fatalBiohazard: (move) => <FatalBiohazard move={move} />,
  forfeit: (move) => <Forfeit move={move} />,
  curePlans: (move) => <CurePlans move={move} />,
  treatLeft: (move) => <TreatLeft move={move} />,
};

export function WarningDialog({ move }: { move: Move }) {
  const { view, viewer, control, dispatch } = useBoard();
  // A teammate's event can answer the question while it is open.
  const kind = control(move).whyNot ? undefined : warningBefore(view, viewer!, move);
  useEffect(() => {
    if (!kind) dispatch({ type: 'close' });
  }, [kind, dispatch]);
  return kind && DIALOGS[kind](move);
}
