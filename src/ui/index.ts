export type {
  BoardProps,
  GameUi,
  OptionField,
  OptionValue,
  Presentation,
  RoleSymbolProps,
  RulesProps,
  SeatInfo,
  SettingsLink,
  Signs,
  Situation,
} from './board';
export { BoardLayout, Panel } from './BoardLayout';
export { Button, type ButtonProps } from './Button';
export { Choice } from './Choice';
export { classes } from './classes';
export { Dialog, type DialogProps } from './Dialog';
export { DiseaseShape } from './DiseaseShape';
export { EndScreen } from './EndScreen';
export { Log, type Tone } from './Log';
export { SeatName, SeatToken } from './Seat';
export { ShortcutsDialog } from './Shortcuts';
export { useShortcuts } from './useShortcuts';
export { useFocusRescue } from './useFocusRescue';
export { isMove } from './is-move';
export { spotlit, useSpotlight } from './spotlight';
export { toggled } from './toggled';
export { usePreference } from './stored';
export { useSeatSetting } from './useSeatSetting';
export { toast, toastFailure, Toasts } from './Toasts';
export { usePlayback, type Playback } from './usePlayback';
export { useCompact, useReducedMotion } from './media';
export { CloseButton } from './CloseButton';
export { useListView, useOdds } from './preferences';
export type { Cue } from './sound/cues';
export { playSound, useFactSounds } from './sound/useSound';
export { useAnnounce, useSpokenUpdates } from './speech/useSpokenUpdates';
export { ListViewToggle, OddsToggle } from './toggles';
export { REPEATS, useDoubleTapGuard } from './double-taps';
export { DOUBLE_TAP, TapShield } from './TapShield';
