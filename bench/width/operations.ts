import { type Call, ROUTES } from './api.js';
import { megabytes } from './memory.js';
import type { Fixtures } from './population.js';
import { accountRecipes } from './recipes/accounts.js';
import { channelRecipes } from './recipes/channels.js';
import { gameRecipes } from './recipes/games.js';
import { tournamentRecipes } from './recipes/tournaments.js';
import { visitRecipes } from './recipes/visits.js';
import { APP_RECIPES } from './recipes/apps.js';
import { hostRecipes } from './recipes/hosts.js';
import { readRecipes } from './recipes/reads.js';
import type { Recipes } from './recipes/recipe.js';
import type { Stage } from './stage.js';
import { type Sample, timed, type Timing, withWarm } from './timing.js';

/** The heavy user can do this only once. */
const FINAL = 'deleteMyAccount';
const MOST_READS = 200;
/** Few, since most leave the heavy user one more game. */
const MOST_WRITES = 7;

export function allRecipes(stage: Stage, fixtures: Fixtures): Recipes {
  const recipes = {
    ...readRecipes(stage, fixtures),
    ...accountRecipes(stage),
    ...gameRecipes(stage, fixtures),
    ...channelRecipes(stage),
    ...visitRecipes(stage, fixtures),
    ...tournamentRecipes(stage),
    ...hostRecipes(stage),
    ...APP_RECIPES,
  };
  const missing = [...ROUTES.keys()].filter((id) => !(id in recipes));
  if (missing.length > 0) throw new Error(`No recipe for ${missing.join(', ')}.`);
  return recipes;
}

/** Times every operation. It ends with the deletion of the heavy user. */
export async function timeOperations(stage: Stage, fixtures: Fixtures): Promise<Timing[]> {
  const { site } = stage;
  const recipes = Object.entries(allRecipes(stage, fixtures));

  const sample = (name: string, call: Call): Promise<Sample> =>
    timed(async () => ({ bytes: await site.api.size(operationOf(name), stage.signed(call)) }));
  const restart = async (): Promise<void> => {
    await site.stopServer();
    await site.restartDatabase();
    await site.startServer();
  };

  // Every stage is set before the restart, since setting one would warm what it is about.
  const staged = [];
  for (const [name, recipe] of recipes) staged.push({ name, recipe, call: await recipe() });
  await restart();
  const tried = [];
  for (const { name, recipe, call } of staged.filter(({ name }) => name !== FINAL)) {
    tried.push({ name, recipe, cold: await sample(name, call) });
  }

  const timings: Timing[] = [];
  for (const { name, recipe, cold } of tried) {
    const most = ROUTES.get(operationOf(name))?.method === 'GET' ? MOST_READS : MOST_WRITES;
    timings.push(await withWarm(name, cold, async () => sample(name, await recipe()), most));
  }
  const { peak } = await site.gauge.latest();
  console.log(`  The server's memory peaked at ${megabytes(peak).toFixed(0)} MB.`);

  await restart();
  for (const { name, call } of staged.filter(({ name }) => name === FINAL)) {
    const { ms, bytes } = await sample(name, call);
    timings.push({ name, bytes, coldMs: ms, warmMs: null });
  }
  return timings;
}

export function operationOf(name: string): string {
  return name.replace(/,.*/, '');
}
