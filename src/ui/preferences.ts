import { preference, usePreference } from './stored';

export const THEMES = ['system', 'light', 'dark'] as const;
export const MOTIONS = ['system', 'reduced'] as const;
export const SPEECH_LEVELS = ['full', 'brief', 'off'] as const;
export const SWITCH = [false, true];

export const useTheme = () => usePreference('theme', THEMES, 'system');
export const useMotion = () => usePreference('motion', MOTIONS, 'system');
export const useSpeech = () => usePreference('speech', SPEECH_LEVELS, 'full');
export const useSoundOn = () => usePreference('sound', SWITCH, false);
export const isSoundOn = () => preference('sound', SWITCH, false).read();
export const useOdds = () => usePreference('odds', SWITCH, false);
export const useListView = () => usePreference('list-view', SWITCH, false);
export const useQuietTalk = () => usePreference('quiet-talk', SWITCH, false);
