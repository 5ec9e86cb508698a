import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { By, error } from 'selenium-webdriver';
import { ok } from '../support/api.js';
import { PASSWORD } from '../support/play.js';
import { ENGINES, expect, test } from './other-engines.js';

const region = (name) => `//*[@aria-label="${name}"]`;
const button = (text) => `//button[normalize-space()="${text}" or @aria-label="${text}"]`;
const field = (label) => `//input[@id=//label[normalize-space()="${label}"]/@for]`;
const unpicked = (name) => `${region(name)}//button[@aria-pressed="false"]`;
const barSaying = (text) => `${region('This turn')}[contains(normalize-space(), "${text}")]`;

/** Runs in the page. A late answer can move the target, so a click that misses it is held back. */
function aimAt(target) {
  // WebDriver scrolls only as far as the window's edge, where a bar may cover the target.
  target.scrollIntoView({ block: 'center', behavior: 'instant' });
  window.removeEventListener('click', window.judgeClick, true);
  window.hasMissed = true;
  window.judgeClick = (event) => {
    window.hasMissed = !target.contains(event.target);
    if (!window.hasMissed) return;
    event.preventDefault();
    event.stopPropagation();
  };
  window.addEventListener('click', window.judgeClick, { capture: true, once: true });
}

function pageOf(driver) {
  // WebKit throws when an element leaves the page while it is being looked up.
  const all = (xpath) =>
    driver.findElements(By.xpath(xpath)).catch((fault) => {
      if (fault instanceof error.StaleElementReferenceError) return all(xpath);
      throw fault;
    });
  const find = (xpath) =>
    driver
      .wait(async () => (await all(xpath))[0], 15_000)
      .catch(async (cause) => {
        const text = await driver.findElement(By.css('body')).getText();
        throw new Error(`Nothing is at ${xpath}. The page says:\n${text}`, { cause });
      });
  const press = async (xpath) => {
    await find(xpath);
    await expect(async () => {
      const target = await driver.findElement(By.xpath(xpath));
      await driver.executeScript(aimAt, target);
      await target.click();
      expect(await driver.executeScript('return window.hasMissed'), xpath).toBeFalsy();
    }).toPass({ timeout: 15_000 });
  };
  const gameId = async () => /\/games\/([^/?#]+)/.exec(await driver.getCurrentUrl())[1];
  return { all, find, press, gameId };
}

async function makeMove({ all, find, press }) {
  const pickAsked = async (verb, name) => {
    const text = await (await find(region('This turn'))).getText();
    const count = Number(new RegExp(`${verb}\\s+(\\d)\\s+card`).exec(text)?.[1] ?? 0);
    for (let at = 1; at <= count; at++) await press(`(${region(name)}//*[@aria-pressed])[${at}]`);
  };
  await find(barSaying('Your turn'));
  await press(unpicked('Your hand'));
  await find(barSaying('Take'));
  if ((await all(unpicked('Mountains'))).length) await press(unpicked('Mountains'));
  await pickAsked('Take', 'The row');
  await pickAsked('Pick', 'Discard');
  await find(barSaying('Ready to confirm'));
  await press(button('Confirm'));
  await find(`/html[not(${button('Confirm')})]`);
}

for (const engine of Object.keys(ENGINES)) {
  test.describe(engine, () => {
    test.use({ engine });

    test('a newcomer plays a bot, downloads the game and imports its file', async ({
      site,
      desktop: { driver, folder },
    }) => {
      const page = pageOf(driver);
      const { find, press, gameId } = page;
      await driver.get(site.url);
      await (await find(field('Name'))).sendKeys(engine);
      await (await find(field('Password'))).sendKeys(PASSWORD);
      await press(button('Sign up'));
      await press(button('Play a bot'));
      await makeMove(page);
      // A second move shows that the bot's answer arrives without a reload.
      await makeMove(page);

      await driver.navigate().refresh();
      await find(barSaying('Your turn'));
      const id = await gameId();
      await press(button('Resign'));
      await find(region('Result'));

      const { token } = await ok(site.api.post('/v1/tokens', { name: engine, password: PASSWORD }));
      const recordOf = (id) => ok(site.api.as(token).get(`/v1/games/${id}/record`));
      const record = await recordOf(id);
      expect(record.moves.length).toBeGreaterThanOrEqual(4);
      const file = join(folder, `goat-n-goat-${id}.json`);
      await press(button('Download'));
      await expect(async () => {
        expect(JSON.parse(await readFile(file, 'utf8'))).toEqual(record);
      }).toPass({ timeout: 15_000 });

      await driver.get(site.url);
      await (await find(`${region('Import a game')}//input[@type="file"]`)).sendKeys(file);
      await find(region('Replay'));
      const imported = await gameId();
      expect(imported).not.toBe(id);
      expect((await recordOf(imported)).moves).toEqual(record.moves);
    });
  });
}
