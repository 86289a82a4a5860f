import { BookOpen, Pencil } from 'lucide-react';
import { useMemo, useState } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { checkSetup, setupOf, type Line, type Step } from '../../analysis';
import { isUndo, waitingFor, type Seat } from '../../games/core';
import { Button, SeatToken, toast, toastFailure, useOnChange, type BoardProps } from '../../ui';
import { planLetter } from '../../ui/team';
import { findGameUi } from '../games';
import { Logo } from '../parts/Logo';
import { titleOf } from '../parts/settings';
import { SettingsButton } from '../parts/SettingsButton';
import { useLazy } from '../parts/useLazy';
import { useTitle } from '../parts/useTitle';
import { RulesDialog } from '../table/RulesDialog';
import { useRulesDialog } from '../table/useRulesDialog';
import { editorAddress } from './address';
import { AnalysisPanel } from './AnalysisPanel';
import { LinkButton } from './LinkButton';
import styles from './panel.module.css';
import { QuestionDialog } from './QuestionDialog';
import { useLines } from './useLines';
import { usePlans } from './usePlans';
import { useSeatNames } from './useSeatNames';
import { useSteadyPlans } from './useSteadyPlans';

const noPolicy = async () => null;
/** Only the end screen offers the record, and an analysis has none. */
const downloadNothing = () => {};

/** Opens the editor at the last position of `line` that can be set up. */
function edit({ game, views }: Line, onEarlier: () => void) {
  const view = views.findLast((each) => setupOf(game, each))!;
  navigate(editorAddress(setupOf(game, view)!)!);
  if (view !== views.at(-1)) onEarlier();
}

/** The game's own board, on which every seat is played from here, beside the best plans. */
export function LineBoard({ opened }: { opened: Line }) {
  const { rules } = opened.game;
  const game = findGameUi(rules.name)!;
  const ui = useLazy(game.analysis);
  const { describePlan } = useLazy(game.planWords);
  const lines = useLines(opened, useLazy(game.hotSeat ?? noPolicy));
  const { here, at, asked } = lines;
  const position = here.views[at];
  const { seats, translator } = useSeatNames(game.name, position.players);
  const { t, nameOf } = translator;
  const wording = { ...translator, describePlan, words: here.game.words(translator, position) };
  const { rules: rulesDialog, openRules } = useRulesDialog();
  useTitle(`${t('analysis:title')}: ${titleOf(t, game.name)}`);

  const warnings = useMemo(() => checkSetup(opened.setup).warnings, [opened]);
  const [isSearchOn, setSearchOn] = useState(true);
  const search = usePlans(game.name, isSearchOn && !position.result ? position : null);
  const steady = useSteadyPlans(position, search.plans);
  const [pointed, point] = useState<number | null>(null);
  const [chosenSeat, chooseSeat] = useState<Seat | null>(null);
  useOnChange(position, () => {
    point(null);
    chooseSeat(null);
  });
  const seat = chosenSeat ?? waitingFor(rules, position)[0] ?? position.current;
  // Any move can be taken back here, whatever it brought to light.
  const view = useMemo(
    () => ({ ...position, undoableBy: at > 0 ? seat : null }),
    [position, at, seat],
  );
  const moves = steady.plans[pointed ?? 0]?.moves.map(({ move }) => move);

  function play(made: Omit<Step, 'answers'>[]) {
    const refusal = lines.play(made.map((each) => ({ ...each, answers: [] })));
    toastFailure(refusal && wording.words.refusal(refusal));
    return refusal;
  }
  const playOnBoard: BoardProps['play'] = async (...moves) => {
    if (!moves.some(isUndo)) return play(moves.map((move) => ({ seat, move })));
    lines.seek(Math.max(0, at - moves.length));
    return null;
  };

  const quiet = { variant: 'quiet', size: 'sm' } as const;
  const menu = (
    <nav className={styles.menu} aria-label={t('analysis:menu')}>
      <Logo />
      <Button
        {...quiet}
        icon={Pencil}
        aria-label={t('analysis:edit.open')}
        onPress={() => edit(here, () => toast(t('analysis:edit.earlier')))}
      />
      <LinkButton address={lines.address} />
      <Button
        {...quiet}
        icon={BookOpen}
        aria-label={t('client:rules.menu')}
        onPress={() => openRules()}
      />
      <SettingsButton />
    </nav>
  );
  const seatButton = (
    <Button
      size="sm"
      className={styles.seat}
      aria-label={t('analysis:seat.label', { name: nameOf(seat) })}
      tip={t('analysis:seat.tip')}
      onPress={() => chooseSeat((seat + 1) % seats.length)}
    >
      <SeatToken seat={seat} size={22}>
        <game.RoleSymbol role={position.players[seat].role} size={24} />
      </SeatToken>
      <span>{nameOf(seat)}</span>
    </Button>
  );

  return (
    <>
      <game.Board
        {...{ view, seat, seats, translator, menu, openRules }}
        presentation="analysis"
        isShared
        journal={here.journal}
        play={playOnBoard}
        hintsAllowed={false}
        rematch={null}
        downloadRecord={downloadNothing}
        sketch={moves && { seat: position.current, moves, letter: planLetter(pointed ?? 0) }}
        guide={
          <AnalysisPanel
            {...{ lines, steady, wording, seatButton, warnings }}
            status={isSearchOn ? search.status : null}
            onToggleSearch={() => setSearchOn(!isSearchOn)}
            onPoint={point}
            onPlay={(plan) => play(plan.moves)}
          />
        }
      />
      {asked && <QuestionDialog {...{ asked, lines, ui, wording }} />}
      {rulesDialog && (
        <RulesDialog game={game} {...rulesDialog} at={{ view, seat, journal: here.journal }} />
      )}
    </>
  );
}
