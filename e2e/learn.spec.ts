import type { Page } from '@playwright/test';
import {
  button,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  openTable,
  test,
} from './helpers';

const coach = (page: Page) => page.getByRole('region', { name: 'Guided game' });
const dialog = (page: Page) => page.getByRole('dialog');
const log = (page: Page) => page.getByRole('log', { name: 'Log' });
const expectStep = (page: Page, id: string) => expect(coach(page)).toHaveAttribute('data-step', id);
const city = (page: Page, id: string) => page.locator(`[data-city="${id}"] > svg`);
const card = (page: Page, id: string) =>
  page.getByRole('group', { name: 'Your cards' }).locator(`[data-card="${id}"]`);

async function resume(page: Page, game: string, step: string) {
  await page.addInitScript(
    ([key, bookmark]) => localStorage.setItem(key, localStorage.getItem(key) ?? bookmark),
    [`cordon.v1.lesson.${game}`, JSON.stringify({ step, made: 0 })],
  );
  await page.goto(`/learn/${game}`);
  await expectStep(page, step);
}

test('the lesson of Pandemic is played to a win, and leads to a real game', async ({ page }) => {
  const press = (name: string | RegExp) => button(page, name).click();
  const choose = (name: RegExp) => dialog(page).getByRole('button', { name }).click();
  await page.goto('/learn/pandemic');
  await press('Next');
  await expect(coach(page).locator('p [data-seat]')).toHaveCount(2);
  await press('Next');
  await press('Next');

  await city(page, 'miami').click();
  await expect(page.getByTestId('slip')).toContainText('Choose Washington on the map.');
  await expectStep(page, 'drive');
  await expectAccessible(page);

  await city(page, 'washington').click();
  await press(/^Treat/);
  await city(page, 'new-york').click();
  await press('Share');
  await choose(/New York/);
  await press('End turn');
  await card(page, 'osaka').click();
  await press('Discard Osaka');
  for (const name of ['Next', 'Let Robin play', 'Let Robin draw', 'Next', 'See who is hit']) {
    await press(name);
  }
  await expect(log(page)).toContainText('Outbreak 3: Baghdad');
  await press('Next');

  await city(page, 'atlanta').click();
  await press(/Drive to Washington/);
  await press(/^Cure/);
  await press('Find the cure');
  await card(page, 'khartoum').click();
  await press(/Fly to Khartoum/);
  await press('End turn');
  await press('Let Robin play');
  await city(page, 'cairo').click();
  await press('Share');
  await choose(/Cairo/);
  await press('Let Robin play it');
  await press('Next');
  await press(/^Cure/);
  await press('Find the cure');

  await expect(page.getByTestId('end-screen')).toContainText('All four diseases are cured.');
  await choose(/Play a real game/);
  await expect(page).toHaveURL(/\/local\/\w+$/);
  await expect(page.getByTestId('board')).toContainText(/Scientist.*Medic/);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test('the lesson of The Cure is played to a win by touch', async ({ page }) => {
    await page.goto('/learn/the-cure');
    await button(page, /^End turn/).tap({ force: true });
    await expect(page.getByRole('tooltip')).toBeVisible();
    await page.touchscreen.tap(70, 20);
    await expect(page.getByRole('tooltip')).toBeHidden();
    const taps = [
      ...['Next', 'Next', /^Roll 5 dice/, 'Sail to Europe', /^Treat blue\./],
      ...['Sample blue from the Center', /^Reroll all 2/, 'Next', 'Treat yellow from the Center'],
      ...['Give samples', /^1 blue to Robin/, /^End turn/, 'Let Robin roll', 'Next'],
      ...['Let Robin play', 'Let Robin end the turn', 'Next', /^Roll 5 dice/],
      ...['Fly to South America', /^Treat red\. 3/, /^Treat red\. 2/],
      ...['Sample red from the Center', 'Sample red from the Center', /^Cure red/],
      /^Buy Second Opinion/,
    ];
    for (const name of taps) await button(page, name).tap();
    await dialog(page).getByRole('button', { name: /^Buy/ }).tap();
    await expect(page.getByTestId('end-screen')).toContainText('All four diseases are cured.');
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);

    await dialog(page).getByRole('button', { name: 'Play a real game' }).tap();
    await expect(button(page, 'How to play')).toBeVisible();
    await expect(page.getByTestId('introduction')).toBeHidden();
  });
});

test('a lesson goes on by Enter alone, goes back, resumes and starts over', async ({ page }) => {
  await resume(page, 'pandemic', 'losing');
  await expect(button(page, 'Next')).toHaveAccessibleDescription(/Three ways to lose/);
  for (const step of ['drive', 'drive', 'treat', 'treat', 'meet']) {
    await page.keyboard.press('Enter');
    await expectStep(page, step);
  }
  await button(page, 'Back').click();
  await expect(log(page)).not.toContainText('treated');
  await button(page, 'Do it for me').click();
  await page.reload();
  await expectStep(page, 'meet');
  await expect(log(page)).toContainText('treated 1 blue cube in Washington');

  await button(page, 'Start over').click();
  await dialog(page).getByRole('button', { name: 'Start over' }).click();
  await expectStep(page, 'goal');
});

test('the coach keeps back what the board has yet to show', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.clock.install({ time: 0 });
  await resume(page, 'pandemic', 'teammateDraws');
  await page.clock.pauseAt(600_000);
  await button(page, 'Let Robin draw').click();
  await expect(button(page, 'Skip ahead')).toBeVisible();
  await expectStep(page, 'teammateDraws');
  await button(page, 'Skip ahead').click();
  await expectStep(page, 'epidemic');
});

test('the rules open at the topic in hand, and at an address', async ({ page }) => {
  const heading = (name: string) =>
    page.getByRole('article').getByRole('heading', { name, exact: true });
  await resume(page, 'the-cure', 'outbreak');
  await button(page, 'Rules').click();
  await expect(heading('Outbreaks')).toBeFocused();
  await expect(heading('Outbreaks')).toBeInViewport();
  await page.getByRole('link', { name: 'Biohazards' }).click();
  await expect(heading('Biohazards')).toBeInViewport();
  await expect(page).toHaveURL('/learn/the-cure');
  await expectAccessible(page);

  await openTable([page], { game: 'the-cure' });
  await button(page, 'Rules').click();
  await expect(heading('Roles †')).toBeFocused();

  await page.goto('/rules/pandemic#epidemics');
  await expect(heading('Epidemics')).toBeInViewport();
  await expect(heading('Winning and losing')).not.toBeInViewport();
  await expectAccessible(page);
});
