import { ArrowLeftRight, FlaskConical, Flag, Hexagon, Route, Undo2 } from 'lucide-react';
import {
  Button,
  DiseaseShape,
  isMove,
  spotlit,
  useCompact,
  type ButtonProps,
} from '../../../../ui';
import { HintButton, type Hints } from '../../../../ui/team';
import { WhatIfButton } from '../../../../ui/what-if';
import {
  inputOfKind,
  mayMovePawn,
  ROLE,
  whyNoActions,
  whyNoPower,
  type Move,
  type Pandemic,
} from '../../rules';
import { colorsToTreat, nearestCure, whyNoShare } from '../logic/controls';
import { cureInReach } from '../logic/cure-in-reach';
import { guessesNamed } from '../logic/guesses';
import { hasButton, nearestTo } from '../logic/picker';
import type { DialogName } from '../logic/selection';
import { needlessLoss } from '../logic/way-out';
import { useSeat } from '../context';
import { POWER_ICONS } from '../symbols';
import styles from './Dock.module.css';
import { PawnPicker } from './PawnPicker';

interface ActionProps extends ButtonProps {
  /** The moves that the button leads to. */
  makes?: string[];
}

/** A button that stays unavailable until the player has seen the position that it acts on. */
function Action({ whyNot, makes = [], ...button }: ActionProps) {
  const { t, catchingUp, pointer } = useSeat();
  return (
    <Button
      size="sm"
      {...spotlit(makes.some((name) => name === pointer.button))}
      {...button}
      whyNot={whyNot ?? (catchingUp ? t('board.catchingUp') : null)}
    />
  );
}

/** With several colors to choose from, each button is only a shape, so that the bar fits. */
function Treat() {
  const { t, scene, seat, playOrWarn, whyNot, spotlight } = useSeat();
  const colors = colorsToTreat(scene, seat);
  const isWorded = useCompact() || colors.length === 1;
  const buttons = colors.map((color) => {
    const label = t('board.action.treatColor', { color: t(`color.${color}`) });
    const move = { name: 'treat', color } as const;
    return (
      <Action
        key={color}
        aria-label={label}
        tip={label}
        data-shortcut="t"
        {...spotlit(isMove(move, spotlight))}
        whyNot={whyNot(move)}
        onPress={() => playOrWarn(move)}
      >
        <DiseaseShape color={color} size={isWorded ? 15 : 18} />
        {isWorded && t('board.action.treat')}
      </Action>
    );
  });
  if (isWorded) return buttons;
  return (
    <div className={styles.group}>
      {t('board.action.treat')}
      {buttons}
    </div>
  );
}

function Power({ name }: { name: string }) {
  const { t, view, seat, legal, dispatch, playOrWarn, whyNot, explain } = useSeat();
  const moves = legal.filter((move) => move.name === name);
  const nearest = moves[0] ?? guessesNamed(view, seat, name)[0] ?? nearestTo(view, seat, { name });
  const idle = explain(whyNoActions(view, seat));
  // A move that names a card is shown first, even if it is the only one.
  const isPlain = moves.length === 1 && !inputOfKind({ name }, 'playerCard');
  return (
    <Action
      icon={POWER_ICONS[name]}
      makes={[name]}
      tip={isPlain ? t(`board.prompt.${name}`) : undefined}
      whyNot={nearest ? whyNot(nearest) : (idle ?? t(`board.noChoice.${name}`))}
      onPress={() =>
        isPlain ? playOrWarn(moves[0]) : dispatch({ type: 'pick', partial: { name } })
      }
    >
      {t(`board.action.${name}`)}
    </Action>
  );
}

function Powers() {
  const { t, view, seat, me, explain } = useSeat();
  const pawns = [...view.players.keys()].filter((pawn) => mayMovePawn(view, seat, pawn));
  const powers = ROLE[me.role].moves.filter(
    (move) => hasButton(move) && !whyNoPower(view, seat, move),
  );
  return (
    <>
      {pawns.length > 1 && (
        <PawnPicker
          label={t('board.action.dispatch')}
          pawns={pawns}
          whyNot={explain(whyNoActions(view, seat))}
        />
      )}
      {powers.map(({ name }) => (
        <Power key={name} name={name} />
      ))}
    </>
  );
}

export function ActionBar({ hints }: { hints: Hints<Pandemic> | null }) {
  const { t, view, seat, legal, playOrWarn, dispatch, whyNot, explain, catchingUp, isGuided } =
    useSeat();
  const open = (dialog: DialogName) => () => dispatch({ type: 'dialog', dialog });
  const named = (...names: Move['name'][]) => legal.filter(({ name }) => names.includes(name));
  const [builds, cures] = [named('buildStation'), named('cure')];
  const share = named('give', 'take').at(0) ?? guessesNamed(view, seat, 'take').at(0);
  const idle = explain(whyNoActions(view, seat));
  const whyNoAdvice = idle ?? (catchingUp ? t('board.catchingUp') : null);
  const spent = view.actionsLeft === 0;
  const isCompact = useCompact();
  const isSketching = useSeat().whatIf.sketch !== null;

  function endTurn() {
    const end = { name: 'endActions' } as const;
    // With a cure in reach or a loss ahead, `playOrWarn` has a better question to ask.
    if (
      spent ||
      isGuided ||
      isSketching ||
      cureInReach(view, seat) ||
      needlessLoss(view, seat, [end])
    )
      playOrWarn(end);
    else dispatch({ type: 'dialog', dialog: 'endTurn' });
  }

  return (
    <div className={styles.bar} role="group" aria-label={t('board.action.title')}>
      <div className={styles.moves}>
        <Action
          data-shortcut="g"
          icon={Route}
          whyNot={idle}
          tip={t('board.action.travelTip')}
          onPress={open('travel')}
        >
          {t('board.action.travel')}
        </Action>
        <Treat />
        <Action
          icon={Hexagon}
          data-shortcut="b"
          makes={['buildStation']}
          whyNot={whyNot(builds[0] ?? { name: 'buildStation' })}
          onPress={() =>
            builds.length === 1
              ? playOrWarn(builds[0])
              : dispatch({ type: 'pick', partial: { name: 'buildStation' } })
          }
        >
          {t('board.action.build')}
        </Action>
        <Action
          icon={ArrowLeftRight}
          data-shortcut="s"
          makes={['give', 'take']}
          whyNot={share ? whyNot(share) : explain(whyNoShare(view, seat))}
          onPress={open('share')}
        >
          {t('board.action.share')}
        </Action>
        <Action
          icon={FlaskConical}
          data-shortcut="c"
          makes={['cure']}
          variant={cures.length > 0 && !catchingUp ? 'primary' : 'secondary'}
          whyNot={whyNot(cures[0] ?? nearestCure(view, seat))}
          onPress={open('cure')}
        >
          {t('board.action.cure')}
        </Action>
      </div>
      <Powers />
      <div className={styles.closing}>
        {hints && <HintButton hints={hints} whyNot={whyNoAdvice} />}
        {hints && <WhatIfButton whyNot={whyNoAdvice} />}
        <Action
          variant="quiet"
          icon={Undo2}
          data-shortcut="u"
          whyNot={whyNot({ name: 'undo' })}
          onPress={() => playOrWarn({ name: 'undo' })}
        >
          {t('board.action.undo')}
        </Action>
        <Action
          icon={isCompact ? Flag : undefined}
          data-shortcut="e"
          makes={['endActions']}
          variant={spent ? 'primary' : 'secondary'}
          whyNot={whyNot({ name: 'endActions' })}
          onPress={endTurn}
        >
          {t('board.action.end')}
        </Action>
      </div>
    </div>
  );
}
