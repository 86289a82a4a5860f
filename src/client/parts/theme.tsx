import { Moon, Sun } from 'lucide-react';
import { useLayoutEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, useMediaQuery, usePreference } from '../../ui';

/** The system's theme, until the player chooses one. */
function useTheme() {
  const system = useMediaQuery('(prefers-color-scheme: dark)') ? 'dark' : 'light';
  return usePreference('theme', ['light', 'dark'], system);
}

export function useAppliedTheme() {
  const [theme] = useTheme();
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
}

export function ThemeButton() {
  const { t } = useTranslation();
  const [theme, setTheme] = useTheme();
  const other = theme === 'dark' ? 'light' : 'dark';
  return (
    <Button
      variant="quiet"
      size="sm"
      icon={other === 'dark' ? Moon : Sun}
      aria-label={t(`theme.${other}`)}
      onPress={() => setTheme(other)}
    />
  );
}
