import type { ReferenceObject, SchemaObject } from '@nestjs/swagger';

type Schema = SchemaObject | ReferenceObject;

/** Nest would describe a named enum in the words of whichever field used it last. */
const ENUMS: Record<string, string> = {
  BranchDeck: 'Whether the undrawn cards are shuffled again, or stay as they lay.',
  BranchSeat: "Who takes a seat: the caller, someone who joins later, or one of the server's bots.",
  Origin: 'Whether a game was dealt here, imported from a record, or branched from another game.',
  RecordFormat: 'The version of the record format.',
  BotLevel: "The strength of one of the server's own bots.",
  Card: 'A goat: the initial of its color, and its number.',
  ChannelType: 'A way to reach a user.',
  Chooser: "Who chose a move: the seat's player, a stand-in when time ran out, or a seated bot.",
  ClaimRule: "Whether a flock must outnumber a mountain's value, or only match it.",
  Color: 'Of a goat, a flock or a mountain.',
  Confirmation:
    'What became of the last mail that was to verify an address; `null` once it is verified. `delayed` is retried, `refused` blames the address, and `too-many` is my fourth in a day.',
  DeliveryKind: 'A kind of notice, a test call, or a mail with a link to verify or to reset.',
  DeliveryStatus: 'A notice is `dropped` if it is no longer true when it comes to be sent.',
  EndReason:
    'The cards ran out, one player was left, only bots were, or someone left before their first turn.',
  EntryStatus:
    'Whether an entrant still gets games, has withdrawn, or was removed by the organiser.',
  LeaderOrder: 'What the leaderboard is ordered by.',
  TournamentFormat:
    'A `league` is paired at its start, a `swiss` round by the points so far, and a `manual` one by the organiser.',
  TournamentStatus: 'A tournament takes entries while it is `open`.',
  HostAction: 'What a host did.',
  SignUpRule:
    "Who may make an account: anyone, whoever has a table's link or a host's, or only those with a host's.",
  SeatUpdateType:
    'Someone has sat down, has got up or been removed, or has declined an invitation.',
  GameOrder: 'What a list of games is ordered by.',
  GameStatus: 'A table is `open` until the deal. An `aborted` game has no result.',
  GameUpdateType: 'What has changed about a game.',
  LeaveReason: 'A player gave up, missed too many turns, or was removed by an opponent.',
  MountainRule:
    'With `by-players`, four or five players have 3, 3, 4, 4, 5, 6 and 7 in each color.',
  NoticeKind: 'What a notice tells of.',
  NoticeType: "The kind of notice, in Standard Webhooks' spelling.",
  ProblemCode: 'What went wrong. A code always comes with the same status.',
  HealthStatus: '`live` says that the process answers; `ready`, that it reaches its database too.',
  Scope:
    '`read` sees games; `play` opens, joins and plays them; `account` manages the account; `host` runs the site.',
  Visibility:
    'A `private` game is hidden from all but its players. Anyone may join or watch a `public` one.',
  WebhookFormat: 'The body that the receiver expects.',
};

export function namedSchema(name: string, schema: Schema): Schema {
  return 'enum' in schema
    ? { type: 'string', enum: schema.enum, description: ENUMS[name] }
    : inCurrentDialect(schema);
}

/** Nest keeps two habits of OpenAPI 3.0: `allOf` around a lone reference, and `example`. */
export function inCurrentDialect(schema: Schema): Schema {
  if ('$ref' in schema) return schema;
  const { allOf, example, properties, ...rest } = schema as Omit<SchemaObject, 'example'> & {
    example?: unknown;
  };
  return {
    ...(allOf?.length === 1 ? allOf[0] : allOf && { allOf }),
    ...rest,
    ...(example !== undefined && { examples: [example] }),
    ...(properties && {
      properties: Object.fromEntries(
        Object.entries(properties).map(([name, field]) => [name, inCurrentDialect(field)]),
      ),
    }),
  };
}
