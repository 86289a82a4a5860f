import type { Locator, Page } from '@playwright/test';
import { board, expect } from '../helpers';
import { available, dialog } from './position';

export type Press = (control: Locator) => Promise<void>;

export const click: Press = (control) => control.click();

/** Tabs toward the control until it has the focus, and presses Enter. */
export const tabTo: Press = async (control) => {
  const { keyboard } = control.page();
  const target = await control.elementHandle();
  const nextKey = () =>
    target!.evaluate((element) => {
      if (element === document.activeElement) return null;
      const position = element.compareDocumentPosition(document.activeElement!);
      return position & Node.DOCUMENT_POSITION_FOLLOWING ? 'Shift+Tab' : 'Tab';
    });
  for (let stops = 0, key; stops < 100 && (key = await nextKey()); stops++)
    await keyboard.press(key);
  await expect(control).toBeFocused();
  await keyboard.press('Enter');
};

/** Taps a control that is wholly in sight, and 44 pixels each way. */
export const tap: Press = async (control) => {
  await expect(control).toBeInViewport({ ratio: 0.98 });
  const { width, height } = (await control.boundingBox())!;
  expect(Math.round(Math.min(width, height)), `the size of ${control}`).toBeGreaterThanOrEqual(44);
  await control.tap();
};

/** Does something, and waits for the board to change or for a dialog to open or close. */
export async function move(page: Page, act: () => Promise<void>) {
  const look = async () => [
    await board(page).textContent(),
    await page.locator('[role=dialog]').count(),
  ];
  const before = await look();
  await act();
  await expect.poll(look, { intervals: [20] }).not.toEqual(before);
}

/** What a plain player does, in order of preference. */
const HABITS = [
  /^(Let it count|Shrug it off|Accept the roll|Admit \w+|Put back \w+|Roll \d.*|Start, with no dice.*)$/,
  /^Sample \w+ from the Center$/,
  /^Treat \w+\./,
  /^(Sail|Fly) to /,
  /^End turn$/,
];

/** The habits of a player who only rolls and ends the turn, and so soon loses. */
export const IDLE_HABITS = [HABITS[0], HABITS.at(-1)!];

/** Makes one move if the game waits for this page, and says whether it did. */
export async function takeStep(page: Page, press: Press, habits = HABITS): Promise<boolean> {
  if (!(await page.getByRole('heading', { name: 'Your turn' }).isVisible())) return false;
  for (const habit of habits) {
    const control = available(page, habit);
    if (!(await control.isVisible())) continue;
    await move(page, () => press(control));
    const warning = dialog(page).filter({ has: page.getByRole('button', { name: / anyway$/ }) });
    if (await warning.isVisible()) {
      const before = await board(page).textContent();
      await press(available(warning, /^(Try|Take \d.*then try|.* anyway$)/));
      await expect(board(page)).not.toHaveText(before!);
    }
    return true;
  }
  return false;
}
