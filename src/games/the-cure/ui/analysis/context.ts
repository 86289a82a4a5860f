import { useEditing } from '../../../../ui/setup';
import type { CureSetup } from '../../analysis/setup';
import type { TheCureWords } from '../../words';

export const useSetup = useEditing<CureSetup, TheCureWords>;
