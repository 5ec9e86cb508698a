import jsQR from 'jsqr';
import { ok } from '../support/api.js';
import { PASSWORD, signUp } from '../support/play.js';
import { expect, PHONE, test } from './fixtures.js';
import { bar, button, enter, region } from './playing.js';

test('after one command, a host admits a club, deals with an abusive member and helps a forgetful one', async ({
  site,
  visit,
}, info) => {
  const host = await signUp(site);
  await site.command('promote', host.name);
  const page = await visit('/', { ...PHONE, as: host });
  const shoot = (name) =>
    process.env.SCREENSHOTS &&
    page.screenshot({ path: info.outputPath(`${name}.png`), fullPage: true });
  const open = (name) => page.getByRole('link', { name, exact: true }).click();
  await open('Run this site');
  await expect(region(page, 'Is the site well?')).toContainText('Mail: fine');
  await page.getByLabel('Send a test mail to').fill('host@example.com');
  await button(page, 'Send').click();
  await expect(page.getByText('The mail server took it.')).toBeVisible();
  await shoot('status');
  await open('Site');
  await page.getByLabel('The site’s name').fill('Hill <i>Club</i>');
  await page.getByRole('textbox', { name: 'Announcement' }).fill('<script>Friday</script>');
  await button(page, 'Save').click();
  await expect(page).toHaveTitle(/Hill <i>Club<\/i>$/);

  await open('Invite');
  await page.getByRole('spinbutton', { name: 'People' }).fill('2');
  await button(page, 'Make a link').click();
  const link = await page.getByLabel('Invitation link').inputValue();
  await shoot('invite');
  const pixels = await page.getByRole('img', { name: 'The link as a QR code' }).evaluate((svg) => {
    const side = 4 * svg.viewBox.baseVal.width;
    const canvas = new OffscreenCanvas(side, side).getContext('2d');
    Object.assign(canvas, { fillStyle: '#fff' }).fillRect(0, 0, side, side);
    canvas.scale(4, 4);
    Object.assign(canvas, { fillStyle: '#000' }).fill(new Path2D(svg.firstChild.getAttribute('d')));
    return { side, data: [...canvas.getImageData(0, 0, side, side).data] };
  });
  expect(jsQR(Uint8ClampedArray.from(pixels.data), pixels.side, pixels.side).data).toBe(link);
  const members = [];
  for (const name of ['Meek', 'Loudmouth']) {
    members.push(await visit(link, PHONE));
    await enter(members.at(-1), name);
    await expect(region(members.at(-1), 'This site')).toContainText('<script>Friday</script>');
  }
  const late = await visit(link, PHONE);
  await expect(late.getByRole('alert')).toContainText('used up');
  await expect(late.getByLabel('Password')).toBeHidden();

  const [meek, loud] = members;
  await button(meek, 'Invite friends').click();
  await loud.goto(await meek.getByLabel('Send them this link').inputValue());
  await button(loud, 'Take a seat').click();
  await expect(bar(loud)).toBeVisible();
  await loud.getByLabel('Message', { exact: true }).fill('You play like a sheep');
  await button(loud, 'Send').click();
  await expect(bar(meek)).toBeVisible();
  await button(meek, 'Report this from Loudmouth').click();
  await meek.getByLabel('What is wrong?').fill('Insults');
  await button(meek, 'Send the report').click();
  await expect(meek.getByText('A host will look at it.')).toBeVisible();
  await meek.getByRole('link', { name: 'Loudmouth' }).click();
  await button(meek, 'Block Loudmouth').click();
  await expect(button(meek, 'Unblock')).toBeVisible();

  await open('Reports');
  await expect(region(page, 'Reports')).toContainText('You play like a sheep');
  await shoot('reports');
  await button(page, 'Remove the message').click();
  await expect(page.getByText('like a sheep')).toBeHidden();
  await open('Deal with Loudmouth');
  await page.getByText('Suspend', { exact: true }).click();
  await page.getByLabel('Reason for suspending').fill('Insults in chat');
  await shoot('person');
  await button(page, 'Suspend Loudmouth').click();
  await expect(loud.getByText('You were signed out')).toBeVisible();
  await enter(loud, 'Loudmouth', 'Sign in');
  await expect(loud.getByRole('alert')).toContainText('Insults in chat');

  await open('People');
  await page.getByLabel('Part of a name').fill('mee');
  await button(page, 'Find').click();
  await page.getByRole('link', { name: /^Meek/ }).click();
  await page.getByText('Help with a forgotten password').click();
  await page.getByLabel('Your own password, for the link').fill(PASSWORD);
  await button(page, 'Make a password link').click();
  const rescue = await page.getByLabel('The link, shown only now').inputValue();
  await meek.goto(rescue);
  await meek.getByLabel('New password').fill('a whole new password');
  await button(meek, 'Set my password').click();
  await expect(meek.getByRole('link', { name: 'Sign in', exact: true })).toBeVisible();
  await expect(meek.getByText('Your password is changed')).toBeVisible();
  await meek.goto('/settings');
  await enter(meek, 'Meek', 'Sign in', 'a whole new password');
  await expect(region(meek, 'What hosts have done to your account')).toContainText(
    'made a password link for you',
  );
  await late.goto(rescue);
  await expect(late.getByRole('alert')).toContainText('This link was used');

  await open('Log');
  await expect(region(page, 'What hosts have done')).toContainText(
    `${host.name} suspended Loudmouth.`,
  );
  await shoot('log');
  await ok(host.patch('/v1/admin/site', { name: '', announcement: '' }));
});
