import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { Translator } from '../../games/core';
import type { Playthrough } from '../../records';
import type { SeatInfo } from '../../ui';
import { findGameUi } from '../games';
import { downloadJson } from '../parts/download';
import { useLazy } from '../parts/useLazy';
import { useTitle } from '../parts/useTitle';
import { RulesDialog } from '../table/RulesDialog';
import { useRulesDialog } from '../table/useRulesDialog';
import { ReviewPanel } from './ReviewPanel';
import type { RecordSource } from './review';
import { ReviewMenu } from './ReviewMenu';
import { useAnalysis } from './useAnalysis';
import { usePlayhead } from './usePlayhead';

interface ViewerProps {
  source: RecordSource;
  playthrough: Playthrough;
  /** The seats of a table or a save. A file has no names. */
  known?: SeatInfo[];
}

/** More than a game takes. Each step words the log anew, which must not grow with the record. */
const MOVES_IN_LOG = 1000;

/** A replay has no seat at the screen, so its board never asks. */
const playNothing = async () => null;

export function Viewer({ source, playthrough, known }: ViewerProps) {
  const game = findGameUi(playthrough.game.rules.name)!;
  const { describePlan } = useLazy(game.planWords);
  const { t } = useTranslation([game.name, 'review']);
  const analysis = useAnalysis(source.bytes, playthrough.turns.length);
  const playhead = usePlayhead(playthrough, source.fileName);
  const { rules, openRules } = useRulesDialog();
  useTitle(t('review:title'));

  const seats = useMemo(
    () =>
      playthrough.states[0].players.map((_, seat): SeatInfo => ({
        name: known?.[seat].name ?? t('seat', { number: seat + 1 }),
        kind: known?.[seat].kind === 'bot' ? 'bot' : 'person',
        connected: true,
      })),
    [playthrough, known, t],
  );
  const translator = useMemo<Translator>(
    () => ({ t, nameOf: (seat) => seats[seat].name }),
    [t, seats],
  );

  const { at, isPlaying } = playhead;
  const view = playthrough.states[at];
  const journal = useMemo(
    () => playthrough.journal.slice(Math.max(0, at - MOVES_IN_LOG), at),
    [playthrough, at],
  );
  const slips = isPlaying ? [] : analysis.reviews.flatMap((review) => review.slips);
  const slip = slips.find((each) => each.at === at);
  const names = known?.map(({ name }) => name);
  const review = { ...analysis, playthrough, translator, describePlan, names };
  const actions = {
    openRules,
    downloadRecord: () => downloadJson(new TextDecoder().decode(source.bytes), source.fileName),
  };

  return (
    <>
      <game.Board
        {...{ seats, journal, translator, ...actions }}
        presentation="replay"
        view={view}
        seat={null}
        play={playNothing}
        hintsAllowed={false}
        rematch={null}
        sketch={slip && { seat: slip.seat, moves: slip.better }}
        menu={<ReviewMenu {...actions} />}
        guide={<ReviewPanel review={review} playhead={playhead} slip={slip} />}
      />
      {rules && <RulesDialog game={game} {...rules} at={{ view, seat: null, journal }} />}
    </>
  );
}
