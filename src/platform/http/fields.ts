/** Each decorator here tidies an input field, checks it and documents it, so the three agree. */
import { applyDecorators, type Type as Class } from '@nestjs/common';
import { ApiProperty, type ApiPropertyOptions } from '@nestjs/swagger';
import { Transform, Type } from 'class-transformer';
import {
  ArrayMaxSize,
  ArrayMinSize,
  IsArray,
  IsBoolean,
  IsIn,
  IsInt,
  isISO8601,
  IsObject,
  isRFC3339,
  IsString,
  IsUUID,
  Matches,
  Max,
  Min,
  ValidateBy,
  ValidateIf,
  ValidateNested,
} from 'class-validator';

export interface FieldOptions {
  description?: string;
  example?: unknown;
  optional?: boolean;
  nullable?: boolean;
}

/** The largest number that an `integer` column holds. */
const LARGEST = 2 ** 31 - 1;
/** From then on, a time in UTC cannot be written in RFC 3339. */
const YEAR_10000 = Date.UTC(10_000, 0);

export function WholeNumber(
  options: FieldOptions & { min: number; max?: number; inUrl?: boolean },
): PropertyDecorator {
  const { min, max = LARGEST, inUrl } = options;
  const message = `must be a whole number from ${min} to ${max}`;
  return field(options, { type: 'integer', minimum: min, maximum: max }, [
    tidied((text) => (inUrl && /^\s*\d+\s*$/.test(text) ? Number(text) : text)),
    IsInt({ message }),
    Min(min, { message }),
    Max(max, { message }),
  ]);
}

export function Flag(options: FieldOptions & { inUrl?: boolean }): PropertyDecorator {
  const spelled = (text: string): unknown =>
    [true, false].find((flag) => String(flag) === text.trim().toLowerCase()) ?? text;
  return field(options, { type: Boolean }, [
    ...(options.inUrl ? [tidied(spelled)] : []),
    IsBoolean({ message: 'must be true or false' }),
  ]);
}

export interface TextOptions extends FieldOptions {
  min?: number;
  max: number;
  tidy?: (text: string) => string;
}

export function Text(options: TextOptions, ...rules: PropertyDecorator[]): PropertyDecorator {
  const { min = 1, max, tidy = (text: string) => text.trim() } = options;
  return field(options, { type: String, minLength: min, maxLength: max }, [
    tidied(tidy),
    IsString({ message: 'must be text' }),
    // PostgreSQL stores neither.
    Matches(/^[^\0\p{Surrogate}]*$/u, { message: 'must hold no NUL and no lone surrogate' }),
    Matches(new RegExp(`^.{${min},${max}}$`, 'su'), {
      message: `must be ${min} to ${max} characters long`,
    }),
    ...rules,
  ]);
}

/** Text that reaches titles and mail subjects, where nothing may break the line or turn it around. */
export function Line(options: TextOptions): PropertyDecorator {
  const tidy = (text: string): string => text.trim().replace(/\s+/g, ' ');
  return Text(
    { ...options, tidy },
    Satisfies((text) => !/[\p{Cc}\p{Bidi_Control}]/u.test(text), 'must hold no control characters'),
  );
}

/** Plain text of several lines. */
export function Paragraphs(options: TextOptions): PropertyDecorator {
  return Text({ ...options, tidy: (text) => text.trim().replace(/\r\n?/g, '\n') });
}

export function Satisfies(test: (text: string) => boolean, message: string): PropertyDecorator {
  const validate = (value: unknown): boolean => typeof value === 'string' && test(value);
  return ValidateBy({ name: 'satisfies', validator: { validate } }, { message });
}

export function Moment(options: FieldOptions): PropertyDecorator {
  return field(
    { example: '2040-01-01T00:00:00Z', ...options },
    { type: String, format: 'date-time' },
    [
      tidied((text) => text.trim().toUpperCase()),
      Satisfies(
        (text) =>
          isRFC3339(text) &&
          isISO8601(text, { strict: true }) &&
          Date.parse(text) >= 0 &&
          Date.parse(text) < YEAR_10000,
        'must be a time with its zone, like 2040-01-01T00:00:00Z',
      ),
    ],
  );
}

export function Id(options: FieldOptions = {}): PropertyDecorator {
  return field(options, { type: String, format: 'uuid' }, [
    tidied((text) => text.trim().toLowerCase()),
    IsUUID(),
  ]);
}

/** A named set of values, for requests and answers alike. */
export interface Choices {
  enum: string[];
  enumName: string;
}

export function choices(enumName: string, values: readonly string[]): Choices {
  return { enumName, enum: [...values] };
}

export function OneOf(allowed: Choices, options: FieldOptions = {}): PropertyDecorator {
  return field(options, allowed, [
    spelledAs(allowed),
    IsIn(allowed.enum, { message: `must be one of ${allowed.enum.join(', ')}` }),
  ]);
}

export function ListOf(
  allowed: Choices,
  options: FieldOptions & { min?: number; max: number },
): PropertyDecorator {
  return field(
    options,
    { ...allowed, isArray: true, minItems: options.min, maxItems: options.max },
    [
      spelledAs(allowed),
      IsArray({ message: 'must be a list' }),
      ArrayMinSize(options.min ?? 0, { message: `must hold at least ${options.min ?? 0}` }),
      ArrayMaxSize(options.max, { message: `must hold at most ${options.max} items` }),
      OnlyOf((item) => allowed.enum.includes(item as string), allowed.enum.join(', ')),
    ],
  );
}

/** Checks the items of a list, `depth` lists further in, and names the first that is wrong. */
export function OnlyOf(
  fits: (item: unknown) => boolean,
  what: string,
  depth = 0,
): PropertyDecorator {
  const misfits = (list: unknown): unknown[] =>
    Array.isArray(list) ? (list as unknown[]).flat(depth).filter((item) => !fits(item)) : [];
  return ValidateBy(
    { name: `onlyOf${depth}`, validator: { validate: (list) => misfits(list).length === 0 } },
    {
      message: ({ value }) =>
        `holds ${JSON.stringify(misfits(value)[0]).slice(0, 40).replaceAll('$', '')}, but may hold only ${what}`,
    },
  );
}

export function NestedList(
  type: Class,
  options: FieldOptions & { max: number },
): PropertyDecorator {
  return field(options, { type: [type], maxItems: options.max }, [
    Type(() => type),
    IsArray({ message: 'must be a list' }),
    ArrayMaxSize(options.max, { message: `must hold at most ${options.max} items` }),
    OnlyOf((item) => item instanceof type, 'objects'),
    ValidateNested(),
  ]);
}

export function Nested(type: Class, options: FieldOptions): PropertyDecorator {
  return field(options, { type }, [
    Type(() => type),
    IsObject({ message: 'must be an object' }),
    ValidateNested(),
  ]);
}

/** For the rare field that none of the others fits. */
export function field(
  { description, example, optional = false, nullable }: FieldOptions,
  schema: ApiPropertyOptions,
  rules: PropertyDecorator[],
): PropertyDecorator {
  const documented = { ...schema, description, example, nullable, required: !optional };
  const excused = (value: unknown): boolean =>
    value === undefined ? optional : value === null && nullable === true;
  return applyDecorators(
    ApiProperty(documented as ApiPropertyOptions),
    ValidateIf((_, value) => !excused(value)),
    ...rules,
  );
}

export function spelledAs(allowed: Choices): PropertyDecorator {
  const spellings = new Map(allowed.enum.map((value) => [value.toLowerCase(), value]));
  return tidied((text) => spellings.get(text.replace(/\s/g, '').toLowerCase()) ?? text);
}

export function tidied(tidy: (text: string) => unknown): PropertyDecorator {
  const one = (value: unknown): unknown =>
    Array.isArray(value) ? value.map(one) : typeof value === 'string' ? tidy(value) : value;
  return Transform(({ value }) => one(value));
}
