// A plain player, who needs nothing of a browser but scripts and clicks.
import { expect } from '@playwright/test';
import type { Point, Tab } from './tab';

/** A control: by a selector, or as a button by a pattern of its name. */
type Control = string | RegExp;

const OFTEN = { intervals: [100] };

/** What the player presses, in order of preference. */
export const HABITS: Record<string, Control[]> = {
  pandemic: [
    /^(Draw cards|End turn anyway|Move anyway|Continue( anyway)?|Always allow|Discard \w.*)$/,
    'body:has([data-prompt=discard]) [aria-label="Your cards"] [data-card]',
    '[data-testid=way]',
    '[data-city][data-offer=free] > svg',
    /^End turn$/,
  ],
  'the-cure': [
    '[data-testid=introduction] button[aria-label=Close]',
    /^(End turn anyway|Do it anyway|Let it count|Shrug it off|Accept the roll|Admit \w+|Put back \w+|Roll \d.*|Start, with no dice.*)$/,
    /^Treat \w+\./,
    /^End turn$/,
  ],
};

/** Runs in the page: the middle of the first of the controls that is available and uncovered. */
function locate(controls: { selector: string; name: string }[]): Point | null {
  for (const { selector, name } of controls) {
    for (const control of document.querySelectorAll(selector)) {
      const label = control.getAttribute('aria-label') ?? control.textContent;
      if (!RegExp(name).test(label.trim())) continue;
      if (control.matches(':disabled, [aria-disabled=true], [inert] *')) continue;
      if (control instanceof HTMLElement)
        control.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
      const { left, top, width, height } = control.getBoundingClientRect();
      const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
      const whole = control.closest('[data-city]') ?? control;
      if (whole.contains(document.elementFromPoint(x, y))) return { x, y };
    }
  }
  return null;
}

/** Says whether there was anything to press. */
async function pressFirst(tab: Tab, controls: Control[]): Promise<boolean> {
  const described = controls.map((control) =>
    typeof control === 'string'
      ? { selector: control, name: '' }
      : { selector: 'button, [role=button]', name: control.source },
  );
  const point = await tab.run(locate, described);
  if (point) await tab.click(point);
  return Boolean(point);
}

export const textOf = (tab: Tab, selector = 'body') =>
  tab.run((selector) => document.querySelector(selector)?.textContent ?? '', selector);

/** Keeps pressing until the page's text matches, so a click that a moving page lost does no harm. */
export async function pressUntil(tab: Tab, controls: Control[], goal: RegExp): Promise<void> {
  async function step() {
    const text = await textOf(tab);
    expect(text).not.toContain('This page broke');
    if (!goal.test(text)) await pressFirst(tab, controls);
    return text;
  }
  await expect.poll(step, { ...OFTEN, timeout: 120_000 }).toMatch(goal);
}

export const expectNoFaults = async (tab: Tab) =>
  expect(await tab.run(() => window['faults'])).toEqual([]);
