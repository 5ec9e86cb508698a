import { readFileSync } from 'node:fs';
import { viewEvent } from '../../src/engine/index.js';
import { tell } from '../../src/games/story.js';
import { BODIES } from '../../src/notifications/webhooks/webhook-formats.js';

const turn = {
  type: 'turn-played',
  seat: 0,
  by: 'player',
  play: ['R5'],
  lost: [],
  claim: null,
  discardCount: 0,
  reshuffle: null,
  ending: null,
};
const draw = [0, 1].map((seat) => ({ seat, score: 7, place: 1 }));

test.each([
  [{ type: 'dealt' }, 'The cards are dealt to ada and bo.'],
  [
    { ...turn, play: ['R2', 'B2'], lost: ['R3', 'R3', 'R4'], claim: { color: 'blue', value: 4 } },
    'ada plays two 2s, loses 3 red goats and claims the blue 4.',
  ],
  [
    { ...turn, by: 'stand-in', discardCount: 1, discard: ['G1'] },
    'Time has run out, so a stand-in for ada plays a 5 and discards 1 card.',
  ],
  [
    { ...turn, ending: { result: draw } },
    'ada plays a 5. ada and bo share the win. Scores: ada 7, bo 7.',
  ],
  [
    { type: 'left', seat: 1, reason: 'resigned', ending: { result: null } },
    'bo resigns. The game is aborted, with no result.',
  ],
])('story %#', (event, words) => {
  expect(tell(event, ['ada', 'bo'])).toBe(words);
});

test('text stays text in Discord and Slack, even text that no name may hold', () => {
  const notice = { title: '@everyone <!channel>', text: '[a](b) & *c*', url: 'https://x.example' };
  expect(BODIES.discord(notice)).toEqual({
    content: '\\@everyone \\<!channel\\>\n\\[a\\](b) & \\*c\\*\n<https://x.example>',
    allowed_mentions: { parse: [] },
  });
  expect(BODIES.slack(notice).text).toBe(
    '@everyone &lt;!channel&gt;\n[a](b) &amp; *c*\nhttps://x.example',
  );
  const { content } = BODIES.discord({ ...notice, text: '_'.repeat(3000) });
  expect([content.length, content.endsWith('<https://x.example>')]).toEqual([2000, true]);
});

test('the story of a whole game is the same whatever the secret cards are', () => {
  const { events } = JSON.parse(readFileSync('test/fixtures/format-1/finished.json', 'utf8'));
  const swap = (pile) => pile?.map(() => 'G5');
  const told = (event) => tell(viewEvent(event, 'all'), ['ada', 'bo', 'cy']);
  for (const { data } of events) {
    const { hands, deck, discard, reshuffle } = data;
    const twin = {
      ...data,
      hands: hands?.map(swap),
      deck: swap(deck),
      discard: swap(discard),
      reshuffle: swap(reshuffle),
    };
    expect(told(twin)).toBe(told(data));
  }
});
