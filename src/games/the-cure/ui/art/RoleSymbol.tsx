import type { RoleSymbolProps } from '../../../../ui/game-ui';
import type { Role } from '../../rules';
import { ROLE_DRAWINGS } from './drawings';
import { Icon } from './Icon';

export default function RoleSymbol({ role, size = 24 }: RoleSymbolProps) {
  return <Icon drawing={ROLE_DRAWINGS[role as Role]} size={size} />;
}
