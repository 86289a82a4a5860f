// Where another device finds this site. `localhost` would lead a phone to itself.
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Site } from '../../protocol';
import { Choice } from '../../ui';
import { request } from '../api';
import { useQuery } from '../useQuery';

const LOOPBACK = /^(.+\.)?localhost$|^127\.|^0\.0\.0\.0$|^\[::1?\]$/;

const fetchOrigins = async () =>
  LOOPBACK.test(location.hostname) ? (await request<Site>('/site')).lan : [location.origin];

interface Network {
  origins: string[];
  /** The chosen origin. There is none if only this computer can reach the site. */
  origin: string | undefined;
  choose(origin: string | undefined): void;
}

/** `null` until the server has answered. */
export function useOrigin(): Network | null {
  const { value: origins } = useQuery('origins', fetchOrigins);
  const [chosen, choose] = useState<string>();
  return origins ? { origins, origin: chosen ?? origins.at(0), choose } : null;
}

/** Chooses among the origins of a computer that is on several networks. */
export function NetworkChoice({ origins, origin, choose }: Network) {
  const { t } = useTranslation();
  if (origins.length < 2) return null;
  return (
    <Choice
      label={t('invite.network')}
      options={origins.map((value) => ({ value, label: new URL(value).hostname }))}
      value={origin}
      onChange={choose}
    />
  );
}
