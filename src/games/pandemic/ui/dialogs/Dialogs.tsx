import type { ReactNode } from 'react';
import type { DialogName } from '../logic/selection';
import { useBoard } from '../context';
import { EndTurnDialog, ShareDialog, TravelDialog } from './actions';
import { CureDialog } from './CureDialog';
import { CureWarning } from './CureWarning';
import { EffectsDialog } from './EffectsDialog';
import { KeysDialog } from './KeysDialog';
import { LossWarning } from './LossWarning';
import { PickerDialog } from './PickerDialog';
import { InfectionDiscardDialog, PlayerDiscardDialog } from './piles';
import { SettingsDialog } from './settings';
import { TellDialog } from './talk';

const DIALOGS: Record<DialogName, ReactNode> = {
  travel: <TravelDialog />,
  share: <ShareDialog />,
  cure: <CureDialog />,
  picker: <PickerDialog />,
  endTurn: <EndTurnDialog />,
  cureWarning: <CureWarning />,
  lossWarning: <LossWarning />,
  effects: <EffectsDialog />,
  keys: <KeysDialog />,
  tell: <TellDialog />,
  settings: <SettingsDialog />,
  playerDiscard: <PlayerDiscardDialog />,
  infectionDiscard: <InfectionDiscardDialog />,
};

export function Dialogs() {
  const { dialog } = useBoard().selection;
  return dialog && DIALOGS[dialog];
}
