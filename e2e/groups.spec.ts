import { button, expect, seatList, test } from './helpers';

test('a friend joins a group by its link, and finds a seat kept in its next game', async ({
  page,
  friend,
}) => {
  await page.goto('/');
  await page.getByRole('link', { name: /^Start a group/ }).click();
  await page.getByLabel('The group’s name').fill('Tuesdays');
  await page.getByLabel('Your name').fill('Ana');
  await button(page, 'Create group').click();

  await friend.goto(await page.getByLabel('Link to this group').inputValue());
  await friend.getByLabel('Your name').fill('Ben');
  await button(friend, 'Join the group').click();
  await button(friend, 'Set up the first game').click();
  await friend.getByRole('radiogroup', { name: 'Players' }).getByText('4').click();
  await button(friend, 'Create table').click();
  await button(friend, 'Fill with bots').click();
  await expect(friend.getByText('Empty seat')).toHaveCount(0);
  await expect(seatList(friend)).toContainText(['Ben', 'Kept for Ana']);

  await page.goto('/');
  await expect(page.getByRole('region', { name: 'My games' })).toContainText('Next game');
  await page.getByRole('link', { name: /^Tuesdays/ }).click();
  await button(page, 'Take your seat').click();
  await expect(page).toHaveURL(friend.url());
  await expect(seatList(friend)).not.toContainText(['Kept for Ana']);
});
