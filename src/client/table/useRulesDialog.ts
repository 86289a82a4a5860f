import { useCallback, useState } from 'react';

/** `rules` is `null` while `RulesDialog` is closed, and otherwise its `topic` and `onClose`. */
export function useRulesDialog() {
  const [opened, setOpened] = useState<{ topic?: string } | null>(null);
  const openRules = useCallback((topic?: string) => setOpened({ topic }), []);
  return { rules: opened && { ...opened, onClose: () => setOpened(null) }, openRules };
}
