import { useEffect, useEffectEvent } from 'react';
import type { SettingsLink, SettingValue } from './board';
import { usePreference } from './stored';

/**
 * One of `values`, which belongs to the seat and is the same on each of its devices. A browser
 * that is one person's own remembers it too, and starts that person's next seat with it.
 */
export function useSeatSetting<const Value extends SettingValue>(
  link: SettingsLink | undefined,
  key: string,
  values: readonly Value[],
  fallback: NoInfer<Value>,
): [Value, (value: Value) => void] {
  const [preferred, prefer] = usePreference(key, values, fallback);
  const own = values.find((value) => value === link?.values[key]);
  const first = link?.isPersonal ? preferred : fallback;

  const isUnshared = own === undefined && first !== fallback;
  const share = useEffectEvent(() => link?.change({ [key]: first }));
  useEffect(() => {
    if (isUnshared) share();
  }, [isUnshared]);

  function set(value: Value) {
    link?.change({ [key]: value });
    if (link?.isPersonal) prefer(value);
  }
  return [own ?? first, set];
}
