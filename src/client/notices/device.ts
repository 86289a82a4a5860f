// What this browser can do about notices, whatever the server offers.

export interface Device {
  userAgent: string;
  isTouchOnly: boolean;
  isSecure: boolean;
  isInstalled: boolean;
  /** Absent if the browser offers this page no notifications. */
  permission?: NotificationPermission;
}

export type Obstacle = 'insecure' | 'homeScreen' | 'unsupported' | 'blocked';

export const readPermission = () =>
  'Notification' in window ? Notification.permission : undefined;

export const thisDevice = (): Device => ({
  userAgent: navigator.userAgent,
  isTouchOnly: matchMedia('(hover: none)').matches,
  isSecure: isSecureContext,
  isInstalled: matchMedia('(display-mode: standalone)').matches,
  permission: readPermission(),
});

/** An iPad calls itself a Mac. */
const isIos = ({ userAgent, isTouchOnly }: Device) =>
  /iPhone|iPad/.test(userAgent) || (isTouchOnly && userAgent.includes('Macintosh'));

/** Phones and tablets stop a hidden page, and let only a service worker show a notification. */
export const needsPush = (device: Device) =>
  device.isTouchOnly || isIos(device) || device.userAgent.includes('Android');

export function obstacleOn(device: Device): Obstacle | null {
  if (!device.isSecure) return 'insecure';
  if (device.permission) return device.permission === 'denied' ? 'blocked' : null;
  return isIos(device) && !device.isInstalled ? 'homeScreen' : 'unsupported';
}
