/** What a reader of the document alone needs: the rules, a way through the routes, the manners. */
export const INTRODUCTION = `Play the card game Goat 'n' Goat by post, with 2 to 5 people or programs.

## From nothing to a finished game

1. \`signUp\` answers with a token. Send it as \`Authorization: Bearer <token>\`. An app for other people gets theirs by OAuth.
2. \`createGame\` with \`{"players": 2, "bots": ["easy"]}\` deals at once. Without bots, others \`joinGame\`.
3. Wait until the game's \`position.toMove\` equals its \`you\`: poll \`getGame\` or \`listInbox\`, or follow \`streamMyUpdates\`, whose \`your-turn\` brings the game and its options.
4. \`listOptions\` lists your legal plays. Choose one, and \`playMove\` with:
   - \`turn\`: the \`position.turn\`;
   - \`play\`: the option's \`play\`;
   - \`claim\`: one of its \`claims\`, or \`null\`;
   - \`take\`: any \`takeCount\` cards of \`position.row\`;
   - \`discard\`: any \`discardCount\` cards of your hand (\`position.seats[you].hand\`) as it is after playing and taking.
5. Repeat from 3 while \`status\` is \`playing\`. Once it is \`finished\`, \`result\` has the scores.

## The rules

A goat card is red, blue or green and has a number from 1 to 5: \`R1\`, \`B4\`, \`G5\`. You have a secret hand, and one flock of each color. Six cards lie face up in the row. On your turn:

1. **Play** one or more hand cards of one number. Each goes on top of your flock of its color. If its number is lower than that flock's top card, the flock's goats first become penalty cards.
2. **Claim** one open mountain if you wish, paying with your whole flock of its color. Each color has mountains worth 3 to 9, and the goats must outnumber the value: the 3 takes four.
3. **Take** as many cards from the row as the number that you played: one 3 and two 3s both take three.
4. **Discard** down to eight cards. These are penalty cards too.

The deck then refills the row. The game ends when the deck runs out: the first time with two players, the second time with more. Your score is the sum of your mountains, less one for each penalty card, and the highest wins. A game's \`rules\` can vary three details, and \`previewMove\` tells what a move would cost.

## Conventions

- **Errors** are RFC 9457 problem documents. Branch on \`code\`, and show \`detail\`. An operation's \`x-problem-codes\` lists the codes that it can answer with.
- **Limits.** An operation marked \`x-heavy\` counts five times in your rate, and you get one at a time.
- **Retries.** A move names its turn, so sending it again is always safe. Requests that create something take an \`Idempotency-Key\`, unless they carry a password or return a token. After a 429 or a 503, wait for \`Retry-After\`.
- **Lists** have \`items\` and \`nextCursor\`. Pass that as \`cursor\` until it is \`null\`.
- **Polling.** Send an answer's \`ETag\` back as \`If-None-Match\`, and get 304 while nothing has changed.
- **Input.** Bodies are JSON, and an unknown field is refused. Cards, colors and names may be in any letter case.
- **Secrets.** Cards that you may not see are \`null\`. The end of a game reveals them all.`;

/** In the order that a newcomer needs them. */
export const TAGS = {
  Accounts: 'Sign up, sign in, and change, download or delete an account.',
  Tables: 'Open a table, fill its seats and start the game.',
  Play: 'Find the legal moves, try one out, make it, or leave the game.',
  Games: 'Read games, their events and their past positions, as the caller may see them.',
  Replays: 'Replay, share, import and export finished games, and play on from any turn.',
  Standings: "Search finished games, and read players' figures, ratings and the leaderboard.",
  Tournaments: 'Organise a league or a swiss tournament, enter one, and follow its standings.',
  Streams: 'Hear of changes as they happen, as server-sent events.',
  Invitations: 'Invite users by name, and block those whom you would rather not meet.',
  Clocks: 'Move a deadline: give an opponent more time, or go on vacation.',
  'Chat and notes': "Talk to a table's players, and keep notes that only you can read.",
  Tokens: 'Give a program no more of your account than it needs.',
  Notices: 'Be told of your turns by webhook or Web Push.',
  Mail: 'Get notices by mail, and reset a forgotten password.',
  Site: "The site's name and news, the links that its hosts give out, and reports to them.",
  Hosts: 'Let people in, keep order, and see whether the site is well.',
  Health: 'For load balancers and monitors.',
};
