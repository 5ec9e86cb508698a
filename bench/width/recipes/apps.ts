import type { Recipes } from './recipe.js';

const query = `response_type=code&client_id=App&redirect_uri=https://app.example/&code_challenge_method=S256&code_challenge=${'a'.repeat(43)}`;

export const APP_RECIPES: Recipes = {
  checkAppRequest: () => ({ body: { query } }),
  answerApp: () => ({ body: { query, allow: true } }),
  listBots: () => ({}),
};
