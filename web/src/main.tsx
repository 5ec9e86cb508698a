import { QueryClientProvider } from '@tanstack/preact-query';
import { render } from 'preact';
import { Router } from 'wouter-preact';
import { renewPush } from './account/push.js';
import { revokeLeftTokens } from './account/sign-out.js';
import { App } from './shell/app.js';
import { keepShell } from './shell/build.js';
import { queries } from './shell/queries.js';
import { SITE } from './shell/site.js';
import './shell/translators.js';
import './styles/theme.css';
import './styles/shell.css';
import './styles/controls.css';
import './styles/pieces.css';
import './styles/board.css';
import './styles/seats.css';
import './styles/game.css';

render(
  <QueryClientProvider client={queries}>
    <Router base={SITE.pathname.slice(0, -1)}>
      <App />
    </Router>
  </QueryClientProvider>,
  document.getElementById('app') as HTMLElement,
);

// If one of these fails, the next visit tries again.
void Promise.allSettled([keepShell(), renewPush(), revokeLeftTokens()]);
