import { useEditing, type Editing } from '../../../../ui/setup';
import type { PandemicWords } from '../../words';
import type { Setup } from './edits';

export type SetupState = Editing<Setup, PandemicWords>;

export const useSetup = useEditing<Setup, PandemicWords>;
