import type { ReactNode } from 'react';
import type { DialogName } from '../logic/selection';
import { useBoard } from '../context';
import { CureDialog, EndTurnDialog, RetrieveDialog, ShareDialog, TravelDialog } from './actions';
import { CureWarning } from './CureWarning';
import { ConfirmEventDialog, ResilientPopulationDialog } from './events';
import { KeysDialog } from './KeysDialog';
import { LossWarning } from './LossWarning';
import { InfectionDiscardDialog, PlayerDiscardDialog } from './piles';
import { SettingsDialog, TellDialog } from './talk';

const DIALOGS: Record<DialogName, ReactNode> = {
  travel: <TravelDialog />,
  share: <ShareDialog />,
  cure: <CureDialog />,
  retrieve: <RetrieveDialog />,
  endTurn: <EndTurnDialog />,
  cureWarning: <CureWarning />,
  lossWarning: <LossWarning />,
  keys: <KeysDialog />,
  tell: <TellDialog />,
  settings: <SettingsDialog />,
  playerDiscard: <PlayerDiscardDialog />,
  infectionDiscard: <InfectionDiscardDialog />,
  'resilient-population': <ResilientPopulationDialog />,
  'one-quiet-night': <ConfirmEventDialog card="one-quiet-night" />,
  forecast: <ConfirmEventDialog card="forecast" />,
};

export function Dialogs() {
  const { dialog } = useBoard().selection;
  return dialog && DIALOGS[dialog];
}
